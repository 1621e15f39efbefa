@tool
extends RefCounted
## What differs between 2D and 3D. The library's positions are always Vector3.


static func is_placed(node: Node) -> bool:
	return node is Node2D or node is Node3D


static func widened(point: Variant) -> Vector3:
	return Vector3(point.x, point.y, 0) if point is Vector2 else point


static func narrowed(point: Vector3, is_3d: bool) -> Variant:
	if is_3d:
		return point
	return Vector2(point.x, point.y)


static func position_of(node: Node) -> Vector3:
	return widened(node.get(&"global_position"))


static func facing_of(body: Node) -> Vector3:
	if body is Node3D:
		return -(body as Node3D).global_basis.z
	return widened((body as Node2D).global_transform.x)


## Round a body's collision shapes, from its origin. It has no size if there are none.
static func bounds_of(body: Node) -> AABB:
	var points: Array[Vector3] = []
	for child: Node in body.get_children():
		if child is CollisionPolygon2D:
			for corner: Vector2 in child.polygon:
				points.append(widened(child.transform * corner * body.global_scale))
		elif child is CollisionShape2D and child.shape != null:
			var box: Rect2 = child.transform * child.shape.get_rect()
			points.append(widened(box.position * body.global_scale))
			points.append(widened(box.end * body.global_scale))
		elif child is CollisionShape3D and child.shape != null:
			var box: AABB = child.transform * child.shape.get_debug_mesh().get_aabb()
			points.append(box.position * body.global_basis.get_scale())
			points.append(box.end * body.global_basis.get_scale())
	var bounds := AABB(points[0], Vector3.ZERO) if points else AABB()
	for point: Vector3 in points:
		bounds = bounds.expand(point)
	return bounds


static func radius_of(body: Node) -> float:
	var size: Vector3 = bounds_of(body).size
	return minf(size.x, size.z if body is Node3D else size.y) / 2


## The points of a Path2D, Path3D or Line2D, or else the positions of that node's children.
static func corners_of(path: Node) -> Array[Vector3]:
	var corners: Array[Vector3] = []
	if path is Line2D:
		for point: Vector2 in path.points:
			corners.append(widened(path.to_global(point)))
	elif path is Path2D or path is Path3D:
		for index: int in path.curve.point_count if path.curve != null else 0:
			corners.append(widened(path.to_global(path.curve.get_point_position(index))))
	else:
		for child: Node in path.get_children().filter(is_placed):
			corners.append(position_of(child))
	if corners.size() > 1 and corners[0].is_equal_approx(corners[-1]):
		corners.pop_back()
	return corners


static func world_of(viewport: Viewport, is_3d: bool) -> Resource:
	if is_3d:
		return viewport.find_world_3d()
	return viewport.find_world_2d()


## By name, since an export template may have been built without the other dimension.
static func navigation(is_3d: bool) -> Object:
	return Engine.get_singleton("NavigationServer3D" if is_3d else "NavigationServer2D")


static func new_ray(is_3d: bool) -> RefCounted:
	var ray: RefCounted = ClassDB.instantiate(
		"PhysicsRayQueryParameters3D" if is_3d else "PhysicsRayQueryParameters2D"
	)
	ray.hit_from_inside = true
	return ray

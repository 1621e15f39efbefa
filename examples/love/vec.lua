-- Vectors in the plane. They are bare tables, so that a world can be saved as it is, and are never
-- changed in place, so that they can be shared.
local vec = {}

---@alias Vec {x: number, y: number}

---@type Vec
vec.zero = { x = 0, y = 0 }

---@param x number
---@param y number
---@return Vec
function vec.new(x, y) return { x = x, y = y } end

---@param from Vec
---@param to Vec
---@return Vec
function vec.between(from, to) return { x = to.x - from.x, y = to.y - from.y } end

---@param from Vec
---@param way Vec
---@param times number
---@return Vec
function vec.along(from, way, times)
  return { x = from.x + way.x * times, y = from.y + way.y * times }
end

---@param v Vec
---@param times number
---@return Vec
function vec.scaled(v, times) return { x = v.x * times, y = v.y * times } end

---@param a Vec
---@param b Vec
---@return number
function vec.dot(a, b) return a.x * b.x + a.y * b.y end

---@param a Vec
---@param b Vec
---@return number
function vec.cross(a, b) return a.x * b.y - a.y * b.x end

---@param v Vec
---@return number
function vec.length(v) return math.sqrt(v.x * v.x + v.y * v.y) end

---@param a Vec
---@param b Vec
---@return number
function vec.distance(a, b) return vec.length(vec.between(a, b)) end

---@param v Vec
---@return Vec # zero if `v` has no direction
function vec.unit(v)
  local length = vec.length(v)
  return length > 1e-6 and vec.scaled(v, 1 / length) or vec.zero
end

---@param from Vec
---@param to Vec
---@return Vec
function vec.heading(from, to) return vec.unit(vec.between(from, to)) end

---@param v Vec
---@param radians number
---@return Vec
function vec.turned(v, radians)
  local cos, sin = math.cos(radians), math.sin(radians)
  return { x = v.x * cos - v.y * sin, y = v.x * sin + v.y * cos }
end

return vec

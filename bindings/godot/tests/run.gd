extends SceneTree
## Runs the test_ methods of every *_test.gd whose names contain the argument after "--".

const Suite := preload("suite.gd")


func _initialize() -> void:
	_run_all.call_deferred()


func _run_all() -> void:
	var wanted: String = "".join(OS.get_cmdline_user_args())
	var ran: int = 0
	var failed: int = 0
	for file: String in ResourceLoader.list_directory("res://tests"):
		if not file.ends_with("_test.gd"):
			continue
		var script: GDScript = load("res://tests/" + file)
		if script == null or not script.can_instantiate():
			failed += 1
			continue
		for method: Dictionary in script.get_script_method_list():
			var title: String = "%s: %s" % [file.trim_suffix("_test.gd"), method.name]
			if method.name.begins_with("test_") and (wanted.is_empty() or wanted in title):
				ran += 1
				failed += 0 if await _passes(script.new(), method.name, title) else 1
	print("%d tests, %d failed" % [ran, failed])
	quit(0 if ran > 0 and failed == 0 else 1)


func _passes(suite: Suite, method: String, title: String) -> bool:
	root.add_child(suite)
	await suite.call(method)
	var faults: PackedStringArray = suite.finish()
	suite.free()
	print(("ok    " if faults.is_empty() else "FAIL  ") + title)
	for fault: String in faults:
		print("      " + fault)
	return faults.is_empty()

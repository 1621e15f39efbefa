std = "luajit+love"
max_line_length = 100
-- Missing from luacheck's description of LÖVE.
read_globals = { love = { fields = { handlers = { other_fields = true } } } }

-- A LuaJIT binding of coderack's C API, with no knowledge of LÖVE or of any game. Data are
-- tables, and a failed call raises the library's message. What is not wrapped here can be reached
-- with Context:call.
local ffi = require("ffi")

-- LuaJIT aborts if a C function that compiled code called enters a callback.
jit.off(true, true)

local coderack = {}
local C

---@alias Point {x: number, y: number, z: number?}
---@alias Status "running"|"committed"|"done"|"failed"|"refused"

---@class Percept
---@field fact string
---@field subject? integer
---@field position? Point
---@field velocity? Point
---@field facing? Point
---@field object? integer
---@field value? number
---@field tags? integer
---@field confidence? number
---@field salience? number

---@class Intention
---@field id integer
---@field action string
---@field motive string
---@field target integer 0 for none
---@field position Point
---@field amount number
---@field said? string the fact, if the action is "say"
---@field strength? number not in a command

---@class Command: Intention
---@field agent integer
---@field via Point

--- Call once, before anything else.
---@param library string the path of libcoderack
---@param header string the path of coderack.h
function coderack.load(library, header)
  local file = assert(io.open(header))
  local text = file:read("*a")
  file:close()
  local declarations = text:match("/%* declarations begin %*/(.*)/%* declarations end %*/")
  ffi.cdef((assert(declarations, header .. " is not coderack.h"):gsub("CR_API ", "")))
  C = ffi.load(library)
  assert(C.cr_api_version() >= C.CR_API_VERSION, library .. " is older than its header")
end

---@param prefix string
---@return table<string, integer> # the header's constants that start so, by their lower-case rest
local function constants(prefix)
  return setmetatable({}, { __index = function(_, name) return C[prefix .. name:upper()] end })
end

coderack.tag = constants("CR_TAG_")
coderack.supply = constants("CR_SUPPLY_")
coderack.order = constants("CR_ORDER_")
coderack.draw = constants("CR_DRAW_")
local sorts, statuses = constants("CR_SORT_"), constants("CR_COMMAND_")

---@param struct ffi.cdata*
---@param fields table
---@return ffi.cdata*
local function fill(struct, fields)
  for key, value in pairs(fields) do struct[key] = value end
  return struct
end

---@param name string such as "crowd", for a cr_crowd_def
---@param fields table what differs from the defaults
---@return ffi.cdata*
local function def(name, fields)
  local struct = ffi.new("cr_" .. name .. "_def")
  C["cr_" .. name .. "_def_init"](struct, ffi.sizeof(struct))
  return fill(struct, fields)
end

---@param v ffi.cdata* a cr_vec3
---@return Point
local function point(v) return { x = v.x, y = v.y, z = v.z } end

-- Contexts

--- Owns all that is made through it, until it is destroyed.
---@class Context
---@field private pointer ffi.cdata*
---@field private callbacks ffi.cb*[]
local Context = {}
Context.__index = Context

---@class Set
---@field context Context
---@field handle ffi.cdata*
local Set = {}
Set.__index = Set

---@class Crowd
---@field context Context
---@field handle ffi.cdata*
local Crowd = {}
Crowd.__index = Crowd

--- Lasts until the callback that was given it returns, or until the next Crowd:inspect.
---@class Mind
---@field context Context
---@field handle ffi.cdata*
local Mind = {}
Mind.__index = Mind

---@generic T
---@param class T
---@param context Context
---@param handle ffi.cdata*
---@return T
local function wrap(class, context, handle)
  return setmetatable({ context = context, handle = handle }, class)
end

---@return Context
function coderack.context()
  local out = ffi.new("cr_context*[1]")
  assert(C.cr_context_create(out) == C.CR_OK, "cannot create a context")
  return setmetatable({ pointer = out[0], callbacks = {} }, Context)
end

function Context:destroy()
  self:call("context_destroy")
  self.pointer = nil
  -- LuaJIT has room for only so many, and never collects one.
  for _, callback in ipairs(self.callbacks) do callback:free() end
end

--- Calls cr_NAME(context, ...).
---@param name string
---@return boolean # false for CR_ABSENT or CR_FULL, which are answers and not mistakes
function Context:call(name, ...)
  local status = C["cr_" .. name](assert(self.pointer, "the context is destroyed"), ...)
  if status ~= C.CR_OK and status ~= C.CR_ABSENT and status ~= C.CR_FULL then
    local buffer = ffi.new("char[2048]")
    error(("cr_%s: %s"):format(name, ffi.string(C.cr_message(self.pointer, buffer, 2048))), 0)
  end
  return status == C.CR_OK
end

--- The same, for a function whose last parameter is its result.
---@param ctype string of that result
---@param name string
---@return any # nil if it is absent
function Context:get(ctype, name, ...)
  local out = ffi.new(ctype .. "[1]")
  local arguments = { ... }
  arguments[select("#", ...) + 1] = out
  if not self:call(name, unpack(arguments, 1, select("#", ...) + 1)) then return nil end
  -- An element that is a struct would point into `out` without keeping it alive.
  return type(out[0]) == "cdata" and ffi.new(ctype, out[0]) or out[0]
end

--- An error must not unwind through the library, so it is handed over as a failure, and raised
--- again by the call that led to the callback. No callback is marked thread-safe, so Think stays
--- on this thread.
---@param ctype string
---@param body function takes the callback's arguments after the context
---@return ffi.cb*
function Context:callback(ctype, body)
  local callback = ffi.cast(ctype, function(pointer, ...)
    local succeeded, problem = pcall(body, ...)
    return succeeded and C.CR_OK or C.cr_fail(pointer, tostring(problem))
  end)
  table.insert(self.callbacks, callback)
  return callback
end

---@param sort string such as "fact" or "channel"
---@param name string
---@return integer
function Context:word(sort, name)
  return self:get("cr_word", "word_find", sorts[sort], name)
    or error(("there is no %s named '%s'"):format(sort, name), 0)
end

---@param word integer
---@return string
function Context:name(word) return ffi.string(self:get("const char*", "word_name", word) or "?") end

---@param context Context
---@param percept Percept
---@param out ffi.cdata* a cr_percept
---@return ffi.cdata*
local function write_percept(context, percept, out)
  C.cr_percept_init(out, context:word("fact", percept.fact))
  for key, value in pairs(percept) do
    if key ~= "fact" then out[key] = value end
  end
  return out
end

---@param context Context
---@param from ffi.cdata* a cr_intention or cr_command
---@param more table the fields that only one of them has
---@return table
local function read_intention(context, from, more)
  local action = context:name(from.action)
  return fill(more, {
    id = from.id, action = action, motive = context:name(from.motive), target = from.aim.target,
    position = point(from.aim.position), amount = from.aim.amount,
    said = action == "say" and context:name(from.aim.variant) or nil,
  })
end

---@param width integer
---@param height integer
---@param is_wall fun(x: integer, y: integer): any
---@return ffi.cdata* terrain
function Context:grid(width, height, is_wall)
  local cells = ffi.new("uint8_t[?]", width * height)
  for i = 0, width * height - 1 do
    cells[i] = is_wall(i % width, math.floor(i / width)) and 1 or 0
  end
  local grid = def("grid", { width = width, height = height, cells = cells })
  return self:get("cr_terrain", "grid_create", grid)
end

-- Sets

---@param name string
---@param fields table of cr_stock_def
---@return Set
function Context:stock_set(name, fields)
  return wrap(Set, self, self:get("cr_set", "set_create_stock", name, def("stock", fields)))
end

---@param name string
---@return Set # an empty one, for codelets written in Lua
function Context:set(name)
  return wrap(Set, self, self:get("cr_set", "set_create", def("set", { name = name })))
end

---@param name string
---@param value number
---@param doc string
---@return integer # for Mind:tunable
function Set:tunable(name, value, doc)
  return self.context:get("cr_word", "set_add_tunable", self.handle,
    def("tunable", { name = name, value = value, doc = doc }))
end

---@param name string
---@param action string
---@param lasts number seconds that it stands, at the strength that it is proposed with
---@return integer # for Mind:propose
function Set:motive(name, action, lasts)
  return self.context:get("cr_word", "set_add_motive", self.handle,
    def("motive", { name = name, action = self.context:word("action", action), lasts = lasts }))
end

---@param fields {name: string, memory: number?, event: boolean?} of cr_word_def
---@return integer
function Set:fact(fields)
  local word = self.context:get("cr_word", "word_define",
    fill(def("word", { sort = sorts.fact }), fields))
  self:uses(word)
  return word
end

---@param word integer one that the set uses but names in no scout
function Set:uses(word) self.context:call("set_add_word", self.handle, word) end

---@param fields table of cr_scout_def, with lists of words for `when`, `unless` and `leads_to`
---@param run fun(mind: Mind)
function Set:scout(fields, run)
  local context = self.context
  local scout = def("scout", {
    run = context:callback("cr_run_fn", function(mind) run(wrap(Mind, context, mind)) end),
  })
  for key, value in pairs(fields) do
    if type(value) == "table" then
      assert(#value <= 4, "a scout has at most four words in " .. key)
      for i, word in ipairs(value) do scout[key][i - 1] = word end
    else
      scout[key] = value
    end
  end
  context:call("set_add_scout", self.handle, scout)
end

-- Minds

---@return {position: Point, facing: Point, health: number, temperature: integer}
function Mind:self()
  local out = ffi.new("cr_self")
  self.context:call("mind_self", self.handle, out, ffi.sizeof(out))
  return { position = point(out.body.position), facing = point(out.body.facing),
           health = out.body.health, temperature = out.temperature }
end

---@param tunable integer
---@return number
function Mind:tunable(tunable)
  return self.context:get("float", "mind_tunable", self.handle, tunable)
end

---@param fact string
---@return (Percept|{age: number})?
function Mind:nearest(fact)
  local belief =
    self.context:get("cr_belief", "mind_nearest", self.handle, self.context:word("fact", fact))
  if not belief then return nil end
  local content = belief.content
  return {
    fact = fact, subject = content.subject, object = content.object, value = content.value,
    position = point(content.position), velocity = point(content.velocity), tags = content.tags,
    facing = point(content.facing), confidence = belief.confidence, age = belief.age,
  }
end

---@param percept Percept
function Mind:believe(percept)
  self.context:call("mind_believe", self.handle,
    write_percept(self.context, percept, ffi.new("cr_percept")))
end

---@param channel string
---@return Intention?
function Mind:intention(channel)
  local context = self.context
  local found =
    context:get("cr_intention", "mind_intention", self.handle, context:word("channel", channel))
  return found and read_intention(context, found, { strength = found.strength })
end

---@param query string one about a segment, such as "clear_walk"
---@param from Point
---@param to Point
---@return boolean
function Mind:ask(query, from, to)
  local question = fill(ffi.new("cr_segment"), { from = from, to = to })
  local answer = self.context:get("cr_payload", "mind_ask", self.handle,
    self.context:word("query", query), question, ffi.sizeof(question))
  return answer.words[0] ~= 0
end

---@param motive integer
---@param fields {target: integer?, position: Point?, amount: number?} of cr_aim
---@param strength number
function Mind:propose(motive, fields, strength)
  local aim = ffi.new("cr_aim")
  C.cr_aim_init(aim)
  self.context:call("mind_propose", self.handle, motive, fill(aim, fields), strength)
end

-- Crowds

---@param sets Set[]
---@param fields table of cr_crowd_def
---@return Crowd
function Context:crowd(sets, fields)
  local handles = ffi.new("cr_set[?]", #sets)
  for i, set in ipairs(sets) do handles[i - 1] = set.handle end
  local crowd = fill(def("crowd", { sets = handles, set_count = #sets }), fields)
  return wrap(Crowd, self, self:get("cr_crowd", "crowd_create", crowd))
end

--- Calls cr_crowd_NAME(context, crowd, ...).
---@param name string
---@return boolean
function Crowd:call(name, ...) return self.context:call("crowd_" .. name, self.handle, ...) end

---@param ctype string
---@param name string
---@return any
function Crowd:get(ctype, name, ...)
  return self.context:get(ctype, "crowd_" .. name, self.handle, ...)
end

---@param crowd Crowd
---@param ctype string
---@param name string of a function that ends in `out, capacity, count`
---@return ffi.cdata* array
---@return integer count
local function list(crowd, ctype, name)
  local array_size = crowd:get("uint32_t", name, nil, 0)
  local array = ffi.new(ctype .. "[?]", array_size)
  return array, crowd:get("uint32_t", name, array, array_size)
end

---@param query string one about a segment, such as "line_of_sight"
---@param answer (fun(from: Point, to: Point): boolean)|ffi.cdata* a function, or a grid
function Crowd:provide(query, answer)
  if type(answer) ~= "function" then
    self:call("provide_clear", query, answer)
    return
  end
  local callback = self.context:callback("cr_query_fn", function(question, out)
    local segment = ffi.cast("const cr_segment*", question)
    ffi.cast("int32_t*", out)[0] = answer(point(segment.from), point(segment.to)) and 1 or 0
  end)
  self:call("provide", def("query", { name = query, answer = callback }))
end

---@param answer fun(target: Point, squad: Point, index: integer): Point?
function Crowd:provide_hiding_place(answer)
  local callback = self.context:callback("cr_query_fn", function(question, out)
    local asked = ffi.cast("const cr_hiding_question*", question)
    local spot = answer(point(asked.target), point(asked.squad), asked.index)
    if spot then fill(ffi.cast("cr_hiding_place*", out), { position = spot, found = 1 }) end
  end)
  self:call("provide", def("query", { name = "hiding_place", answer = callback }))
end

---@param key string SET.NAME
---@param value number
function Crowd:tune(key, value) self:call("tune", key, value) end

---@return integer
function Crowd:add_squad() return self:get("cr_squad", "add_squad") end

---@param fields {entity: integer, squad: integer?, capacity: integer?} of cr_agent_def
function Crowd:add(fields) self:call("add", def("agent", fields)) end

---@param agent integer
---@return boolean # whether he was in it
function Crowd:remove(agent) return self:call("remove", agent) end

---@param squad integer
---@param note Percept
function Crowd:pin(squad, note)
  self:call("pin", squad, write_percept(self.context, note, ffi.new("cr_percept")))
end

---@param agent integer
---@param fields table of cr_body
---@param percepts Percept[]
function Crowd:sense(agent, fields, percepts)
  local body, array = ffi.new("cr_body"), ffi.new("cr_percept[?]", #percepts)
  C.cr_body_init(body)
  for i, percept in ipairs(percepts) do write_percept(self.context, percept, array[i - 1]) end
  self:call("sense", agent, fill(body, fields), array, #percepts)
end

---@param agent integer
---@param command integer
---@param status Status
---@return boolean # whether that command still stood
function Crowd:report(agent, command, status)
  return self:call("report", agent, command, statuses[status])
end

function Crowd:tick() self:call("tick") end

---@return Command[]
function Crowd:commands()
  local array, count = list(self, "cr_command", "commands")
  local commands = {}
  for i = 0, count - 1 do
    commands[i + 1] =
      read_intention(self.context, array[i], { agent = array[i].agent, via = point(array[i].via) })
  end
  return commands
end

---@return string
function Crowd:save()
  local bytes, count = list(self, "uint8_t", "save")
  return ffi.string(bytes, count)
end

---@param snapshot string
function Crowd:restore(snapshot) self:call("restore", snapshot, #snapshot) end

---@return string # in hexadecimal
function Crowd:hash() return bit.tohex(self:get("uint64_t", "hash")) end

---@param set string?
---@return integer # the codelets that it has run, or that all have
function Crowd:codelets_run(set) return tonumber(self:get("cr_tally", "tally", set).run) end

---@param agent integer
---@return Mind? # to read only
function Crowd:inspect(agent)
  local handle = self:get("cr_mind", "inspect", agent, nil)
  return handle and wrap(Mind, self.context, handle)
end

---@param agent integer
---@return {layer: string, type: integer, points: Point[], radius: number}[] # see coderack.draw
function Crowd:shapes(agent)
  self.drawn = {}
  self.canvas = self.canvas or self.context:callback("cr_canvas_fn", function(shape)
    local points = {}
    for i = 1, shape.point_count do points[i] = point(shape.points[i - 1]) end
    table.insert(self.drawn, { layer = ffi.string(shape.layer), type = shape.type, points = points,
                               radius = shape.radius })
  end)
  self:call("draw", agent, self.canvas, nil)
  return self.drawn
end

return coderack

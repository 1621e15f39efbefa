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
---@field place? string its name, if the action is "use"
---@field strength? number not in a command

---@class Command: Intention
---@field agent integer
---@field via Point

--- Any table with these; the fields of cr_actor that it lacks have their defaults.
---@class Actor
---@field entity integer
---@field body table of cr_body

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
coderack.cause = constants("CR_CAUSE_")
coderack.event = constants("CR_EVENT_")
coderack.outcome = constants("CR_OUTCOME_")
coderack.remark = constants("CR_REMARK_")
local sorts, statuses = constants("CR_SORT_"), constants("CR_COMMAND_")

--- What each struct points to. The collector cannot see a pointer in C memory, and a local is no
--- safeguard, since a tail call drops it. So every pointer is stored by fill().
local pointed_to = setmetatable({}, { __mode = "k" })

---@generic T: ffi.cdata*|table
---@param struct T
---@param fields table
---@return T
local function fill(struct, fields)
  for key, value in pairs(fields) do
    struct[key] = value
    if type(struct) == "cdata" and (type(value) == "cdata" or type(value) == "string") then
      local kept = pointed_to[struct] or {}
      pointed_to[struct], kept[key] = kept, value
    end
  end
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

---@param question ffi.cdata* points to a cr_segment
---@return Point from
---@return Point to
local function ends(question)
  local segment = ffi.cast("const cr_segment*", question)
  return point(segment.from), point(segment.to)
end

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

--- For the `tags` of `of_squad` and `of_kind`.
---@param name string
---@return integer
function Context:concept(name)
  return self:get("cr_word", "word_define", def("word", { sort = sorts.concept, name = name }))
end

---@param context Context
---@param test? fun(from: Point, to: Point): any
---@return ffi.cb*?
local function segment_test(context, test)
  return test and context:callback("cr_query_fn", function(question, out)
    ffi.cast("int32_t*", out)[0] = test(ends(question)) and 1 or 0
  end)
end

---@param context Context
---@param from ffi.cdata* a cr_percept
---@return Percept
local function read_percept(context, from)
  return {
    fact = context:name(from.fact), subject = from.subject, object = from.object,
    position = point(from.position), velocity = point(from.velocity), facing = point(from.facing),
    value = from.value, tags = from.tags, confidence = from.confidence,
  }
end

---@param left number share of a full one
---@param has_spare boolean
---@return Percept
function Context:magazine(left, has_spare)
  return read_percept(self, self:get("cr_percept", "magazine_percept", left, has_spare))
end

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
    place = action == "use" and context:name(from.aim.variant) or nil,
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

--- Ground of the host's own. Places count from 1. `sweep` gives the highest cost per unit of length
--- on a straight walk, and `link` up to 16 places and perhaps an entry; both give nil if blocked.
---@param ground {places: Point[], arcs: {from: integer, to: integer, cost: number}[]}
---@param sweep fun(from: Point, to: Point): number?
---@param link fun(point: Point, is_goal: boolean): {place: integer, cost: number}[]?, Point?
---@param fastest number? the lowest cost per unit of length, if not 1
---@return ffi.cdata* terrain
function Context:terrain(ground, sweep, link, fastest)
  local places = ffi.new("cr_vec3[?]", #ground.places)
  for i, place in ipairs(ground.places) do places[i - 1] = place end
  local arcs = ffi.new("cr_arc[?]", #ground.arcs)
  for i, arc in ipairs(ground.arcs) do arcs[i - 1] = { arc.from - 1, arc.to - 1, arc.cost } end
  return self:get("cr_terrain", "terrain_create", def("terrain", {
    places = places, place_count = #ground.places, arcs = arcs, arc_count = #ground.arcs,
    fastest = fastest,
    sweep = self:callback("cr_query_fn", function(question, out)
      ffi.cast("float*", out)[0] = sweep(ends(question)) or 0
    end),
    link = self:callback("cr_link_fn", function(linking)
      local links, entry = link(point(linking.point), linking.is_goal ~= 0)
      linking.is_blocked, linking.count = not links, links and #links or 0
      if entry then linking.entry = entry end
      for i = 1, math.min(linking.count, linking.capacity) do
        linking.links[i - 1] = { links[i].place - 1, links[i].cost }
      end
    end),
  }))
end

--- For Context:survey and Crowd:kit.
---@param fields table of cr_level_def. Its callbacks take two Points, and `slide` gives one.
---@return ffi.cdata* level
function Context:level(fields)
  local all = fill({}, fields)
  for _, name in ipairs({ "is_clear", "is_passable", "clear_walk" }) do
    all[name] = segment_test(self, fields[name])
  end
  local slide = fields.slide
  all.slide = slide and self:callback("cr_query_fn", function(question, out)
    ffi.cast("cr_vec3*", out)[0] = slide(ends(question))
  end)
  return def("level", all)
end

---@param level ffi.cdata*
---@param low Point
---@param high Point
---@return ffi.cdata* terrain
function Context:survey(level, low, high)
  return self:get("cr_terrain", "level_survey", level, ffi.new("cr_vec3", low),
    ffi.new("cr_vec3", high))
end

-- Sets

---@param toml string
---@param team string?
---@param facts string? the host's own, with spaces between
---@return Set behaviours
---@return Set needs
function Context:design(toml, team, facts)
  local sets = ffi.new("cr_set[2]")
  self:call("set_load_design", toml, team, facts, sets, sets + 1)
  return wrap(Set, self, sets[0]), wrap(Set, self, sets[1])
end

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
      fill(scout, { [key] = value })
    end
  end
  context:call("set_add_scout", self.handle, scout)
end

--- Memory that a whole crowd shares. `serve` returns false to keep a request for the next tick.
---@param ctype string of that memory, with no pointers in it; the callbacks get a pointer to one
---@param serve fun(asker: Mind, request: integer[], memory: ffi.cdata*): boolean?
---@param leave? fun(agent: integer, memory: ffi.cdata*)
function Set:service(ctype, serve, leave)
  local context, pointer = self.context, ffi.typeof("$*", ffi.typeof(ctype))
  context:call("set_add_service", self.handle, ffi.sizeof(ctype),
    context:callback("cr_serve_fn", function(mind, request, memory, is_served)
      local words = request.words
      is_served[0] = serve(wrap(Mind, context, mind), { words[0], words[1], words[2], words[3] },
        ffi.cast(pointer, memory)) ~= false
    end),
    leave and context:callback("cr_leave_fn", function(agent, memory)
      leave(agent, ffi.cast(pointer, memory))
    end), nil)
end

-- Minds

---@param ctype string as given to Set:service
---@return ffi.cdata* # points to it, until the next restore or reload
function Mind:service(ctype)
  return ffi.cast(ffi.typeof("$*", ffi.typeof(ctype)),
    self.context:get("void*", "mind_service", self.handle))
end

---@param request integer[] at most four
---@param strength number
---@return boolean # whether its outbox had room
function Mind:request(request, strength)
  return self.context:call("mind_request", self.handle, ffi.new("cr_payload", { request }),
    strength)
end

---@return {entity: integer, position: Point, facing: Point, health: number, temperature: integer}
function Mind:self()
  local out = ffi.new("cr_self")
  self.context:call("mind_self", self.handle, out, ffi.sizeof(out))
  return { position = point(out.body.position), facing = point(out.body.facing),
           entity = out.entity, health = out.body.health, temperature = out.temperature }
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
  return belief and fill(read_percept(self.context, belief.content),
    { confidence = belief.confidence, age = belief.age })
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

---@param crowd Crowd|Kit
---@param ctype string
---@param name string of a function that ends in `out, capacity, count`
---@return ffi.cdata* array
---@return integer count
local function list(crowd, ctype, name)
  local array_size = crowd:get("uint32_t", name, nil, 0)
  local array = ffi.new(ctype .. "[?]", array_size)
  return array, crowd:get("uint32_t", name, array, array_size)
end

---@param owner Crowd|Kit
---@return Command[]
local function commands_of(owner)
  local array, count = list(owner, "cr_command", "commands")
  local commands = {}
  for i = 0, count - 1 do
    local from = array[i]
    commands[i + 1] =
      read_intention(owner.context, from, { agent = from.agent, via = point(from.via) })
  end
  return commands
end

---@param crowd Crowd
---@return string[]
local function left_out(crowd)
  local names = {}
  while true do
    local name = crowd:get("const char*", "left_out", #names)
    if not name then return names end
    table.insert(names, ffi.string(name))
  end
end

---@param query string one about a segment, such as "line_of_sight"
---@param answer (fun(from: Point, to: Point): boolean)|ffi.cdata* a function, or a grid
function Crowd:provide(query, answer)
  if type(answer) ~= "function" then
    self:call("provide_clear", query, answer)
    return
  end
  self:call("provide", def("query", { name = query, answer = segment_test(self.context, answer) }))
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
---@return boolean # whether it was in it
function Crowd:remove(agent) return self:call("remove", agent) end

---@param squad integer
---@param note Percept
function Crowd:pin(squad, note)
  self:call("pin", squad, write_percept(self.context, note, ffi.new("cr_percept")))
end

---@param squad integer
---@param fact string
---@param subject integer?
---@return boolean # whether it was there
function Crowd:unpin(squad, fact, subject)
  return self:call("unpin", squad, self.context:word("fact", fact), subject or 0)
end

---@param squad integer
---@param fact string such as "order_failed"
---@param subject integer?
---@return Percept?
function Crowd:note(squad, fact, subject)
  local note = self:get("cr_percept", "note", squad, self.context:word("fact", fact), subject or 0)
  return note and read_percept(self.context, note)
end

---@param agent integer
---@param percept Percept
---@return boolean # whether it is in the crowd
function Crowd:tell(agent, percept)
  return self:call("tell", agent, write_percept(self.context, percept, ffi.new("cr_percept")))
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
function Crowd:commands() return commands_of(self) end

---@return string
function Crowd:save()
  local bytes, count = list(self, "uint8_t", "save")
  return ffi.string(bytes, count)
end

---@param snapshot string
---@return string[] # what it held that has no place in this crowd
function Crowd:restore(snapshot)
  self:call("restore", snapshot, #snapshot)
  return left_out(self)
end

---@param set Set
---@return string[] # what the agents held that has no place in it
function Crowd:reload(set)
  self:call("reload", set.handle)
  return left_out(self)
end

---@return string # in hexadecimal
function Crowd:hash() return bit.tohex(self:get("uint64_t", "hash")) end

---@param set string?
---@return integer # the codelets that it has run, or that all have
function Crowd:codelets_run(set) return tonumber(self:get("cr_tally", "tally", set).run) end

---@param agent integer
---@param set string? to read its tunables and service too
---@return Mind? # to read only
function Crowd:inspect(agent, set)
  local handle = self:get("cr_mind", "inspect", agent, set)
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

---@param first ffi.cdata* points to cr_remarks
---@param count integer
---@return table[]
local function read_remarks(first, count)
  local remarks = {}
  for i = 0, count - 1 do
    local from = first[i]
    remarks[i + 1] = { type = from.type, value = from.value, set = ffi.string(from.set),
                       rule = ffi.string(from.rule), reason = ffi.string(from.reason) }
  end
  return remarks
end

---@param context Context
---@param from ffi.cdata* points to a cr_mind_event
---@return table
local function read_event(context, from)
  local function option(of)
    return of.action ~= 0 and read_intention(context, of, { strength = of.strength }) or nil
  end
  local event = { type = from.type, tick = from.tick, agent = from.agent }
  if from.type <= C.CR_EVENT_EVICTED then
    return fill(event, { set = ffi.string(from.set), kind = ffi.string(from.kind),
                         urgency = from.urgency, serial = from.serial, parent = from.parent })
  elseif from.type <= C.CR_EVENT_FORGOTTEN then
    return fill(event, { percept = read_percept(context, from.percept), serial = from.serial })
  elseif from.type <= C.CR_EVENT_BLOCKED then
    return fill(event, {
      intention = option(from.intention), incumbent = option(from.incumbent), margin = from.margin,
      remarks = read_remarks(from.remarks, from.remark_count),
      incumbent_remarks = read_remarks(from.incumbent_remarks, from.incumbent_remark_count),
    })
  elseif from.type <= C.CR_EVENT_ENDED then
    return fill(event, { intention = option(from.intention), channel = context:name(from.channel),
                         outcome = from.outcome })
  end
  return fill(event, { mind = wrap(Mind, context, from.mind) })
end

---@param observer? fun(event: table) gets the fields of cr_mind_event; see coderack.event
function Crowd:observe(observer)
  local context = self.context
  self.observer = observer
  self.relay = self.relay or context:callback("cr_observer_fn", function(event)
    self.observer(read_event(context, event))
  end)
  self:call("observe", observer and self.relay or nil, nil)
end

-- The host kit

---@class Kit
---@field context Context
---@field handle ffi.cdata* its crowd's
local Kit = {}
Kit.__index = Kit

---@param level ffi.cdata* from Context:level
---@return Kit
function Crowd:kit(level)
  self.context:call("kit_attach", self.handle, level)
  return wrap(Kit, self.context, self.handle)
end

--- Calls cr_kit_NAME(context, crowd, ...).
---@param name string
---@return boolean
function Kit:call(name, ...) return self.context:call("kit_" .. name, self.handle, ...) end

---@param ctype string
---@param name string
---@return any
function Kit:get(ctype, name, ...)
  return self.context:get(ctype, "kit_" .. name, self.handle, ...)
end

local actor_fields = { "entity", "side", "reach", "is_ranged", "magazine", "has_spare",
                       "sight_strides", "view_degrees", "attacking", "tags", "bound" }

---@param actors Actor[]
---@return ffi.cdata*
local function write_actors(actors)
  local array = ffi.new("cr_actor[?]", #actors)
  for i, actor in ipairs(actors) do
    local out = array[i - 1]
    C.cr_actor_init(out, ffi.sizeof("cr_actor"))
    for _, key in ipairs(actor_fields) do
      if actor[key] ~= nil then out[key] = actor[key] end
    end
    fill(out.body, actor.body or error("an actor needs a body", 0))
  end
  return array
end

---@param context Context
---@param command Command
---@return ffi.cdata*
local function write_command(context, command)
  return ffi.new("cr_command", {
    agent = command.agent, id = command.id, action = context:word("action", command.action),
    via = command.via,
    aim = { target = command.target, position = command.position, amount = command.amount,
            variant = command.said and context:word("fact", command.said) },
  })
end

---@param actors Actor[]
function Kit:sense(actors) self:call("sense", write_actors(actors), #actors) end

--- Moves, turns and speaks for them.
---@param actors Actor[] those of the last sense
---@param seconds number
---@return Command[] # those left for the host, such as "attack" and "reload"
function Kit:act(actors, seconds)
  local array = write_actors(actors)
  self:call("act", array, #actors, seconds)
  for i, actor in ipairs(actors) do
    local now = array[i - 1]
    fill(actor, { attacking = now.attacking, tags = now.tags, bound = point(now.bound) })
    fill(actor.body, { position = point(now.body.position), velocity = point(now.body.velocity),
                       facing = point(now.body.facing) })
  end
  return commands_of(self)
end

---@param listener integer
---@param percept Percept
function Kit:tell(listener, percept)
  self:call("tell", listener, write_percept(self.context, percept, ffi.new("cr_percept")))
end

---@param position Point
---@param range number
---@param side integer? that does not hear it
function Kit:noise(position, range, side)
  self:call("noise", ffi.new("cr_vec3", position), range, side or -1)
end

---@param victim Actor
---@param attacker Actor
---@param share number of its health
function Kit:hurt(victim, attacker, share)
  local hit = write_actors({ victim })
  self:call("hurt", hit, write_actors({ attacker }), share)
  victim.body.health = hit[0].body.health
end

---@param attacker Actor
---@param target Actor
---@return boolean
function Kit:can_hit(attacker, target)
  return self:get("int32_t", "can_hit", write_actors({ attacker }), write_actors({ target })) ~= 0
end

---@param actor Actor
---@param move Command?
---@param seconds number
---@return Point? # its velocity, if it was in the last sense
function Kit:steer(actor, move, seconds)
  local one = write_actors({ actor })
  local velocity =
    self:get("cr_vec3", "steer", one, move and write_command(self.context, move), seconds)
  actor.bound = point(one[0].bound)
  return velocity and point(velocity)
end

---@param say Command
function Kit:relay(say) self:call("relay", write_command(self.context, say)) end

return coderack

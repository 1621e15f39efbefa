-- luajit binding_test.lua LIBRARY. Each test runs under a collector that runs at every instruction.
local root = (arg[0]:match("^(.*)/") or ".") .. "/../.."
package.path = package.path .. ";" .. root .. "/bindings/lua/?.lua"
local ffi = require("ffi")
local coderack = require("coderack")
coderack.load(assert(arg[1], "give the path of libcoderack"), root .. "/coderack/coderack.h")
-- Compiled code calls no hooks.
jit.off()

--- Freed memory often keeps its bytes, so it is then taken and spoilt.
local function collect()
  collectgarbage()
  for size = 8, 64, 8 do ffi.fill(ffi.new("uint8_t[?]", size), size, 0xff) end
end

local function at(x, y) return { x = x, y = y } end
local function clear() return true end

local function expect(found, wanted)
  if found ~= wanted then error(("expected %s, found %s"):format(wanted, found), 2) end
end

local function run(crowd, ticks)
  for _ = 1, ticks do crowd:tick() end
end

local function send_to(crowd, goal)
  local squad = crowd:add_squad()
  crowd:add({ entity = 1, squad = squad })
  crowd:pin(squad, { fact = "order", position = goal })
  return squad
end

local failures = 0
local function test(name, body)
  local context = coderack.context()
  debug.sethook(collect, "", 1)
  local passed, problem = pcall(body, context)
  debug.sethook()
  context:destroy()
  print(passed and "ok      " .. name or "FAILED  " .. name .. ": " .. problem)
  if not passed then failures = failures + 1 end
end

test("a grid keeps its cells", function(context)
  local grid = context:grid(4, 4, function(x) return x == 2 end)
  local function is_clear(x)
    return context:get("int32_t", "grid_is_clear", grid, ffi.new("cr_vec3", at(0.5, 1.5)),
      ffi.new("cr_vec3", at(x, 1.5)))
  end
  expect(is_clear(1.5), 1)
  expect(is_clear(3.5), 0)
end)

test("a definition keeps text that nothing else holds", function(context)
  local set = context:set(("s"):rep(9))
  expect(context:name(set:tunable(("t"):rep(9), 1, ("d"):rep(9))), ("t"):rep(9))
  expect(context:name(set:motive(("m"):rep(9), "move_to", 1)), ("m"):rep(9))
  expect(context:name(set:fact({ name = ("f"):rep(9) })), ("f"):rep(9))
end)

test("the kit senses, walks and hurts in pixels", function(context)
  local level = context:level({ is_clear = clear, stride = 32,
                                slide = function(_, to) return at(to.x, 7) end })
  local crowd = context:crowd({ context:stock_set("assessment", {}),
                                context:stock_set("combat", {}) }, { stride = 32 })
  local kit = crowd:kit(level)
  crowd:add({ entity = 1 })
  local guard = { entity = 1, reach = 40, body = { position = at(0, 0), speed = 96 } }
  local thief = { entity = 2, side = 1, body = { position = at(100, 0) } }
  local actors = { guard, thief }
  expect(kit:can_hit(guard, thief), false)
  kit:sense(actors)
  kit:noise(at(64, 0), 200, 1)
  kit:tell(1, context:magazine(0.5, true))
  kit:sense(actors)
  run(crowd, 8)
  expect(crowd:inspect(1):nearest("noise").position.x, 2)
  local move = { agent = 1, id = 0, action = "move_to", amount = 1, via = at(-900, 0) }
  expect(kit:steer(guard, move, 0.5).x, -96)
  kit:act(actors, 0.75)
  expect(guard.body.position.y, 7)
  expect(kit:can_hit(guard, thief), true)
  kit:hurt(thief, guard, 0.25)
  expect(thief.body.health, 0.75)
  kit:relay({ agent = 1, id = 0, action = "say", said = "alarm" })
end)

test("a survey asks the level", function(context)
  local asked = 0
  local level = context:level({ is_clear = clear, clear_walk = function() asked = asked + 1 end })
  context:survey(level, at(0, 0), at(2, 2))
  expect(asked, 4)
end)

test("agents search the host's terrain, and an order can be taken back", function(context)
  local terrain = context:terrain(
    { places = { at(0, 0), at(10, 10), at(20, 0) },
      arcs = { { from = 1, to = 2, cost = 15 }, { from = 2, to = 3, cost = 15 } } },
    function(from, to) return (from.x - 10) * (to.x - 10) >= 0 and 1 or nil end,
    function(_, is_goal) return { { place = is_goal and 3 or 1, cost = 0 } } end)
  local crowd = context:crowd({ context:stock_set("communication", {}),
                                context:stock_set("navigation", { terrain = terrain }) }, {})
  crowd:provide("clear_walk", clear)
  local squad = send_to(crowd, at(20, 0))
  run(crowd, 5)
  expect(crowd:commands()[1].via.y > 5, true)
  expect(crowd:note(squad, "order").position.x, 20)
  expect(crowd:unpin(squad, "order"), true)
  expect(crowd:note(squad, "order"), nil)
end)

test("a service is asked and observed, and a restore says what it left out", function(context)
  local set, left, seen = context:set("counting"), nil, {}
  set:service("int32_t", function(_, request, memory) memory[0] = request[1] end,
    function(agent) left = agent end)
  local stroll = set:motive("stroll", "move_to", 9)
  local dawdle = set:motive("dawdle", "move_to", 9)
  set:scout({ name = "ask", when = { context:word("fact", "order") } }, function(mind)
    mind:request({ 7 }, 1)
    mind:propose(dawdle, {}, 0.1)
    mind:propose(stroll, {}, 0.9)
  end)
  local crowd = context:crowd({ set }, {})
  crowd:observe(function(event) seen[event.type] = event end)
  send_to(crowd, at(0, 0))
  run(crowd, 4)
  crowd:observe(nil)
  expect(crowd:inspect(1, "counting"):service("int32_t")[0], 7)
  expect(seen[coderack.event.ran].set, "counting")
  expect(seen[coderack.event.noticed].percept.fact, "order")
  expect(seen[coderack.event.won].intention.motive, "stroll")
  expect(seen[coderack.event.began].channel, "move")
  expect(context:crowd({}, {}):restore(crowd:save())[1], "counting")
  expect(#crowd:reload(set), 0)
  crowd:remove(1)
  expect(left, 1)
end)

test("one of the squad that a behaviour names uses its place", function(context)
  local crowd = context:crowd({ (context:design([[place = [{ name = "bell", at = [0, 0] }]
    behaviour = [{ name = "ring", squad = "watch", when = "not enemy", do = "use bell" }]
  ]])) }, {})
  crowd:provide("line_of_sight", clear)
  crowd:provide("clear_walk", clear)
  crowd:add({ entity = 1 })
  crowd:tell(1, { fact = "of_squad", tags = context:concept("watch") })
  run(crowd, 15)
  local place
  for _, command in ipairs(crowd:commands()) do place = place or command.place end
  expect(place, "bell")
end)

os.exit(failures == 0 and 0 or 1)

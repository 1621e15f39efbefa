-- The squad's minds: which sets they think with, and the tick that joins them to the world.
local World = require("world")
local coderack = require("coderack")
local jumpy = require("jumpy")
local level = require("level")
local senses = require("senses")

local squad = {}

local stock_sets = { "assessment", "combat", "communication", "formation", "navigation",
                     "command", "cover" }
local tuning = {
  -- They comb the whole yard, far enough apart that one burst does not take two.
  communication = { search_radius = 22 },
  formation = { spacing = 1.8 },
  -- Of eight, two charge, one flanks and three shoot from cover.
  command = { wary_charge = 0.3, flankers = 0.5, shooters = 0.35, bold_charge = 0.5,
              beaten_at = 0.65, hold_out_seconds = 30 },
}
local channels = { move_to = "move", hide = "move", flee = "move", attack = "weapon",
                   parry = "weapon", look_at = "look", say = "voice" }

squad.steps_per_tick = 3

---@param context Context
---@param world World
---@param seed integer
---@param left_out table<string, boolean> stock sets to do without
---@return Crowd
function squad.muster(context, world, seed, left_out)
  local grid = context:grid(level.width, level.height, level.solid)
  local sets = { jumpy(context) }
  for _, name in ipairs(stock_sets) do
    if not left_out[name] then table.insert(sets, context:stock_set(name, { terrain = grid })) end
  end
  local tick_rate = math.floor(1 / (squad.steps_per_tick * World.step_seconds) + 0.5)
  local crowd = context:crowd(sets, { seed = seed, tick_rate = tick_rate })
  crowd:provide("line_of_sight", level.line_of_sight)
  crowd:provide("low_sight", level.low_sight)
  crowd:provide("clear_walk", grid)
  for name, values in pairs(tuning) do
    for key, value in pairs(left_out[name] and {} or values) do
      crowd:tune(name .. "." .. key, value)
    end
  end

  local board = crowd:add_squad()
  for _, fighter in ipairs(World.squad(world)) do
    crowd:add({ entity = fighter.id, squad = board, capacity = 6 })
  end
  crowd:pin(board, { fact = "order", tags = coderack.order.assault, position = level.find("*")[1] })
  return crowd
end

--- Reports and percepts in, commands out.
---@param crowd Crowd
---@param world World
function squad.think(crowd, world)
  for _, report in ipairs(world.reports) do
    crowd:report(report.agent, report.command, report.status)
  end
  world.reports = {}
  for _, fighter in ipairs(world.fighters) do
    if fighter.died_at then crowd:remove(fighter.id) end
  end
  for _, fighter in ipairs(World.squad(world)) do
    crowd:sense(fighter.id, {
      position = fighter.position, velocity = fighter.velocity, facing = fighter.facing,
      health = World.health(fighter), speed = World.kinds[fighter.kind].speed,
    }, senses.take(world, fighter))
    fighter.commands = {}
  end

  crowd:tick()

  for _, command in ipairs(crowd:commands()) do
    local channel = channels[command.action]
    if channel then
      world.fighters[command.agent].commands[channel] = command
    else
      table.insert(world.reports,
        { agent = command.agent, command = command.id, status = "refused" })
    end
  end
end

return squad

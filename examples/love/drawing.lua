-- Draws the world and the status bar.
local World = require("world")
local level = require("level")
local scenery = require("scenery")
local senses = require("senses")
local vec = require("vec")
local view = require("view")
local weapons = require("weapons")

local g = love.graphics
local drawing = {}

local fonts = { plain = g.newFont(14), banner = g.newFont(52) }
local colours =
  { player = { 0.35, 0.8, 1 }, gunner = { 0.95, 0.42, 0.33 }, swordsman = { 0.95, 0.7, 0.25 } }
local radius = level.body_radius * view.tile
local words = { alarm = "There he is!", help = "Help!", answer = "Coming!", signal = "Now!",
                will_do = "On it!", cannot = "I can't!", cry_wary = "Take cover!",
                cry_bold = "He's hurt, get him!", cry_beaten = "Fall back!" }
local banners = { won = "The yard is yours", lost = "They got you" }
local help = "WASD move    mouse aim and shoot    Tab minds    F5 save    F9 load    R restart"

---@param from Vec
---@param to Vec
local function line(from, to)
  local x, y = view.place(from)
  g.line(x, y, view.place(to))
end

---@param fighter Fighter
local function draw_cone(fighter)
  local rays = 48
  local fan = { view.place(fighter.position) }
  for ray = 0, rays do
    local heading = vec.turned(fighter.facing, senses.half_cone * (2 * ray / rays - 1))
    local range = level.cast(fighter.position, heading, senses.sight)
    fan[2 * ray + 3], fan[2 * ray + 4] = view.place(vec.along(fighter.position, heading, range))
  end
  g.setColor(1, fighter.target and 0.35 or 0.95, fighter.target and 0.25 or 0.7, 0.035)
  -- LÖVE fills a polygon as a fan from its first corner, so this one need not be convex.
  g.polygon("fill", fan)
end

---@param fighter Fighter
local function draw_corpse(fighter)
  local x, y = view.place(fighter.position)
  g.setColor(0.3, 0.05, 0.06, 0.7)
  g.ellipse("fill", x + 3, y + 3, radius + 5, radius + 1)
  local colour = colours[fighter.kind]
  g.setColor(colour[1] * 0.4, colour[2] * 0.4, colour[3] * 0.4)
  g.circle("fill", x, y, radius - 2)
end

--- What he is about to do, so that the player has time to answer it.
---@param fighter Fighter
local function draw_tells(fighter)
  local kind, move = World.kinds[fighter.kind], fighter.commands.move
  if fighter.strikes_at and kind.shot_speed then
    local range = level.cast(fighter.position, fighter.facing, kind.reach)
    g.setColor(1, 0.3, 0.2, 0.35)
    g.setLineWidth(1)
    line(fighter.position, vec.along(fighter.position, fighter.facing, range))
  end
  if move and move.motive == "sidestep" then
    g.setColor(0.7, 1, 0.7, 0.18)
    for ghost = 1, 3 do
      local x, y = view.place(vec.along(fighter.position, fighter.velocity, -0.07 * ghost))
      g.circle("fill", x, y, radius)
    end
  end
end

---@param world World
---@param fighter Fighter
local function draw_fighter(world, fighter)
  local x, y = view.place(fighter.position)
  g.setColor(0, 0, 0, 0.35)
  g.circle("fill", x + 3, y + 4, radius)
  g.push()
  g.translate(x, y)
  g.rotate(math.atan2(fighter.facing.y, fighter.facing.x))
  if World.keeps_low(fighter) then g.scale(0.75) end
  g.setColor(0.85, 0.88, 0.92)
  if World.kinds[fighter.kind].shot_speed then
    g.rectangle("fill", 4, -2, 17, 4)
  else
    local has_struck = fighter.ready_at - world.time > 0.3
    local angle = fighter.strikes_at and 1.6 or has_struck and -0.9 or 0.2
    g.setLineWidth(3)
    g.line(4, 7, 4 + 27 * math.cos(angle), 7 + 27 * math.sin(angle))
  end
  local flashes = fighter.hurt_at and world.time - fighter.hurt_at < 0.08
  g.setColor(flashes and { 1, 1, 1 } or colours[fighter.kind])
  g.ellipse("fill", 0, 0, radius - 2, radius + 1)
  g.setColor(0.1, 0.1, 0.13, 0.75)
  g.circle("fill", 2, 0, 5.5)
  g.pop()
  if World.health(fighter) < 1 then
    g.setColor(0, 0, 0, 0.6)
    g.rectangle("fill", x - 12, y - 19, 24, 3)
    g.setColor(0.5, 0.95, 0.5)
    g.rectangle("fill", x - 12, y - 19, 24 * World.health(fighter), 3)
  end
end

---@param world World
---@param fighter Fighter
local function draw_speech(world, fighter)
  if not fighter.speech or world.time > fighter.speech.ends_at + 0.6 then return end
  local text = words[fighter.speech.fact] or fighter.speech.fact
  local width = fonts.plain:getWidth(text)
  local x, y = view.place(fighter.position)
  g.setColor(1, 1, 1, 0.92)
  g.rectangle("fill", x - width / 2 - 5, y - 43, width + 10, 20, 5)
  g.setColor(0.1, 0.1, 0.13)
  g.print(text, math.floor(x - width / 2), math.floor(y - 41))
end

---@param world World
local function draw_shots(world)
  g.setLineWidth(3)
  for _, shot in ipairs(world.shots) do
    g.setColor(shot.owner == 1 and { 0.7, 0.95, 1 } or { 1, 0.75, 0.4 })
    line(shot.position, vec.along(shot.position, shot.heading, -0.4))
  end
  for _, spark in ipairs(world.sparks) do
    local age = (world.time - spark.at) / weapons.spark_seconds
    g.setColor(1, spark.blood and 0.2 or 0.9, spark.blood and 0.2 or 0.6, 1 - age)
    for ray = 1, 7 do
      local way = vec.turned(vec.new(0.1 + 0.5 * age, 0), ray * 0.9 + spark.at)
      local x, y = view.place(vec.along(spark.position, way, 1))
      g.circle("fill", x, y, 2)
    end
  end
end

---@param world World
---@param aim Vec
function drawing.world(world, aim)
  scenery.draw()
  g.setFont(fonts.plain)
  for _, fighter in ipairs(world.fighters) do
    if fighter.died_at then draw_corpse(fighter) end
  end
  local squad = World.squad(world)
  for _, fighter in ipairs(squad) do draw_cone(fighter) end
  for _, fighter in ipairs(squad) do draw_tells(fighter) end
  for _, fighter in ipairs(world.fighters) do
    if not fighter.died_at then draw_fighter(world, fighter) end
  end
  draw_shots(world)
  for _, fighter in ipairs(squad) do draw_speech(world, fighter) end
  local x, y = view.place(aim)
  g.setColor(colours.player)
  g.setLineWidth(1.5)
  g.circle("line", x, y, 8)
  g.circle("fill", x, y, 1.5)
end

---@param world World
---@param notice string? shown in place of the keys
function drawing.status(world, notice)
  local top = view.height - view.tile
  g.setFont(fonts.plain)
  g.setColor(0.06, 0.07, 0.09)
  g.rectangle("fill", 0, top, view.width, view.tile)
  g.setColor(0.2, 0.22, 0.27)
  g.rectangle("fill", 12, top + 9, 200, 14)
  g.setColor(colours.player)
  g.rectangle("fill", 12, top + 9, 200 * World.health(World.player(world)), 14)
  g.setColor(0.85, 0.88, 0.92)
  g.print(("%d of %d left"):format(#World.squad(world), #world.fighters - 1), 228, top + 8)
  g.printf(notice or help, 0, top + 8, view.width - 12, "right")

  local outcome = World.outcome(world)
  if not outcome then return end
  g.setColor(0, 0, 0, 0.7)
  g.rectangle("fill", 0, 300, view.width, 120)
  g.setColor(1, 1, 1)
  g.printf("R to play again, F9 to load", 0, 385, view.width, "center")
  g.setFont(fonts.banner)
  g.printf(banners[outcome], 0, 315, view.width, "center")
end

return drawing

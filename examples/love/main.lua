-- love examples/love [--seed N] [--script [--screenshot FILE | --survey SEEDS]]
local options = {}
for i, word in ipairs(arg) do
  if word:sub(1, 2) == "--" then options[word:sub(3)] = arg[i + 1] or true end
end

if options.script then
  -- LÖVE's own handler shows the error in the window, and waits for someone to read it.
  ---@param problem any
  function love.errorhandler(problem)
    io.stderr:write(debug.traceback(tostring(problem), 2), "\n")
    os.exit(1)
  end
end

local root = love.filesystem.getSource() .. "/../.."
package.path = root .. "/bindings/lua/?.lua;" .. package.path
require("coderack").load(
  os.getenv("CODERACK_LIBRARY") or root .. "/build/release/lib/libcoderack.so",
  os.getenv("CODERACK_HEADER") or root .. "/coderack/coderack.h")

local Game = require("game")
local World = require("world")
local drawing = require("drawing")
local input = require("input")
local overlay = require("overlay")
local view = require("view")

---@class App
---@field game Game
---@field shows_minds boolean
---@field save? Save
---@field notice? {text: string, until_time: number}
local app = { game = Game.new(tonumber(options.seed) or os.time()), shows_minds = false }
--- Seconds that have passed and are not yet stepped.
local owed = 0
local longest_frame = 0.1

---@param text string
local function announce(text)
  app.notice = { text = text, until_time = love.timer.getTime() + 1.5 }
end

local keys = {
  escape = function() love.event.quit() end,
  tab = function() app.shows_minds = not app.shows_minds end,
  r = function()
    app.game:destroy()
    app.game = Game.new(app.game.seed + 1)
  end,
  f5 = function()
    app.save = app.game:save()
    announce("Saved")
  end,
  f9 = function()
    if app.save then app.game:load(app.save) end
    announce(app.save and "Loaded" or "Nothing is saved yet")
  end,
}

---@param key string
---@param scancode string
function love.keypressed(key, scancode)
  input.set(scancode, true)
  if keys[key] then keys[key]() end
end

---@param scancode string
function love.keyreleased(_, scancode) input.set(scancode, false) end

---@param button integer
function love.mousepressed(_, _, button)
  if button == 1 then input.set("fire", true) end
end

---@param button integer
function love.mousereleased(_, _, button)
  if button == 1 then input.set("fire", false) end
end

love.mousemoved = input.point

---@param seconds number
function love.update(seconds)
  owed = owed + math.min(seconds, longest_frame)
  while owed >= World.step_seconds do
    owed = owed - World.step_seconds
    local controls = input.take()
    if not World.outcome(app.game.world) then app.game:step(controls) end
  end
end

function love.draw()
  love.graphics.replaceTransform(view.transform())
  drawing.world(app.game.world, input.aim())
  if app.shows_minds then overlay.draw(app.game) end
  local is_fresh = app.notice and love.timer.getTime() < app.notice.until_time
  drawing.status(app.game.world, is_fresh and app.notice.text or nil)
end

love.mouse.setVisible(false)
input.point(love.mouse.getPosition())

if options.script then
  love.run = function()
    if options.survey then
      require("drill").survey(app, assert(tonumber(options.survey), "--survey takes a number"))
    else
      require("script")(app, options.screenshot)
    end
    return function() return 0 end
  end
end

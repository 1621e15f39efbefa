---@param settings table
function love.conf(settings)
  settings.identity = "coderack-love"
  settings.version = "11.4"
  settings.window.title = "coderack: one against eight"
  settings.window.width, settings.window.height = 1280, 768
  settings.window.resizable = true
  for _, unused in ipairs({ "audio", "sound", "joystick", "physics", "video" }) do
    settings.modules[unused] = false
  end
end

-- A set of one codelet, in Lua: a man who finds a gun pointed at him steps out of its line.
-- Like any codelet it knows only what he believes, and only proposes; the contest decides.
local vec = require("vec")

--- Above fighting, and below running for his life.
local strength = 0.82

---@param context Context
---@return Set
return function(context)
  local set = context:set("jumpy")
  local near_miss = set:tunable("near_miss", 0.7, "distance from the line of fire that worries him")
  local stride = set:tunable("stride", 1.6, "distance that he steps aside")
  local sidestep = set:motive("sidestep", "move_to", 0.5)
  -- A belief rather than a Lua variable, so that a snapshot holds it.
  local winded = set:fact({ name = "winded", memory = 2 })
  set:uses(context:word("query", "clear_walk"))

  set:scout({
    name = "mind_the_muzzle", urgency = 70, every = 0.25,
    when = { context:word("fact", "enemy") }, unless = { winded }, leads_to = { sidestep },
  }, function(mind)
    local foe, here = mind:nearest("enemy"), mind:self().position
    if not foe or foe.age > 0.5 then return end
    local offset = vec.between(foe.position, here)
    local ahead, aside = vec.dot(foe.facing, offset), vec.cross(foe.facing, offset)
    if ahead < 2 or math.abs(aside) > mind:tunable(near_miss) then return end

    local outward = vec.scaled(vec.new(-foe.facing.y, foe.facing.x), aside < 0 and -1 or 1)
    for _, side in ipairs({ 1, -1 }) do
      local spot = vec.along(here, outward, side * mind:tunable(stride))
      if mind:ask("clear_walk", here, spot) then
        mind:propose(sidestep, { position = spot }, strength)
        mind:believe({ fact = "winded" })
        return
      end
    end
  end)
  return set
end

/* Four guards patrol round a hut, hear a shot and fight, with the kit as their only glue. They must
 * decide the same in metres as in pixels. */
#include <coderack/coderack.h>
#include <stdio.h>
#include <stdlib.h>

enum { intruder = 0, actor_count = 5, most_commands = 6 * actor_count, most_ticks = 1200 };

typedef struct outcome {
  uint32_t decisions[most_ticks]; /* a digest of each tick's commands */
  int ticks, shots, reloads, alarms;
  float intruder_health;
} outcome;

static void check(cr_context* cr, cr_status status) {
  char why[256];
  if (status == CR_OK) return;
  fprintf(stderr, "%s\n", cr_message(cr, why, sizeof why));
  exit(1);
}

static cr_word word(cr_context* cr, int32_t sort, const char* name) {
  cr_word found;
  check(cr, cr_word_find(cr, sort, name, &found));
  return found;
}

static cr_status is_clear(cr_context* cr, const void* question, void* answer, void* user) {
  const cr_segment* ray = question;
  const float stride = *(const float*)user;
  const float x = 20 * stride - ray->from.x, y = 12 * stride - ray->from.y, radius = 3 * stride;
  const float dx = ray->to.x - ray->from.x, dy = ray->to.y - ray->from.y;
  float along = dx == 0 && dy == 0 ? 0 : (x * dx + y * dy) / (dx * dx + dy * dy);
  along = along < 0 ? 0 : (along > 1 ? 1 : along);
  const float off_x = x - along * dx, off_y = y - along * dy;
  *(int32_t*)answer = off_x * off_x + off_y * off_y > radius * radius;
  (void)cr;
  return CR_OK;
}

static cr_crowd make_crowd(cr_context* cr, float* stride) {
  const char* names[] = {"assessment", "combat",  "communication", "formation",
                         "navigation", "command", "cover"};
  enum { set_count = sizeof names / sizeof *names };
  cr_level_def level;
  cr_level_def_init(&level, sizeof level);
  level.is_clear = is_clear;
  level.user = stride;
  level.stride = *stride;

  const cr_vec3 low = {0, 0, 0}, high = {40 * *stride, 24 * *stride, 0};
  cr_stock_def stock;
  cr_stock_def_init(&stock, sizeof stock);
  check(cr, cr_level_survey(cr, &level, &low, &high, &stock.terrain));
  cr_set sets[set_count];
  for (int index = 0; index < set_count; ++index)
    check(cr, cr_set_create_stock(cr, names[index], &stock, &sets[index]));

  cr_crowd crowd;
  cr_crowd_def def;
  cr_crowd_def_init(&def, sizeof def);
  def.sets = sets;
  def.set_count = set_count;
  def.stride = *stride;
  check(cr, cr_crowd_create(cr, &def, &crowd));
  check(cr, cr_kit_attach(cr, crowd, &level));
  return crowd;
}

static void muster(cr_context* cr, cr_crowd crowd, cr_actor* actors, float stride) {
  cr_agent_def agent;
  cr_agent_def_init(&agent, sizeof agent);
  check(cr, cr_crowd_add_squad(cr, crowd, &agent.squad));
  for (int index = 0; index < actor_count; ++index) {
    cr_actor* actor = &actors[index];
    cr_actor_init(actor, sizeof *actor);
    agent.entity = actor->entity = (cr_entity)index + 1;
    actor->side = index == intruder;
    actor->body.position.x = (index == intruder ? 34.0F : 3.0F) * stride;
    actor->body.position.y = (index == intruder ? 19 : (float)index + 1) * stride;
    actor->body.speed = 3 * stride;
    actor->reach = 9 * stride;
    actor->is_ranged = 1;
    actor->magazine = 1;
    if (index != intruder) check(cr, cr_crowd_add(cr, crowd, &agent));
  }
  cr_percept order;
  cr_percept_init(&order, word(cr, CR_SORT_FACT, "order"));
  order.tags = CR_ORDER_PATROL;
  order.position.x = 31 * stride;
  order.position.y = 6 * stride;
  check(cr, cr_crowd_pin(cr, crowd, agent.squad, &order));
}

static void fight(cr_context* cr, cr_crowd crowd, cr_actor* actors, outcome* out) {
  cr_command commands[most_commands];
  uint32_t count;
  check(cr, cr_kit_commands(cr, crowd, commands, most_commands, &count));
  for (const cr_command* command = commands; command < commands + count; ++command) {
    cr_actor* self = &actors[command->agent - 1];
    if (command->action == word(cr, CR_SORT_ACTION, "attack")) {
      cr_actor* foe = &actors[command->aim.target - 1];
      int32_t can_hit;
      check(cr, cr_kit_can_hit(cr, crowd, self, foe, &can_hit));
      if (!can_hit || out->ticks % 10 != 0 || self->magazine <= 0) continue;
      check(cr, cr_kit_hurt(cr, crowd, foe, self, 0.02F));
      self->magazine -= 0.125F;
      ++out->shots;
    } else if (command->action == word(cr, CR_SORT_ACTION, "reload")) {
      check(cr, cr_crowd_report(cr, crowd, command->agent, command->id, CR_COMMAND_DONE));
      self->magazine = 1;
      ++out->reloads;
    }
  }
}

static void record(cr_context* cr, cr_crowd crowd, float stride, outcome* out) {
  cr_command commands[most_commands];
  uint32_t count, digest = 0;
  check(cr, cr_crowd_commands(cr, crowd, commands, most_commands, &count));
  for (const cr_command* command = commands; command < commands + count; ++command) {
    const uint32_t parts[] = {command->agent,
                              command->id,
                              command->motive,
                              command->aim.target,
                              (uint32_t)(int32_t)(command->via.x / stride * 100),
                              (uint32_t)(int32_t)(command->via.y / stride * 100)};
    for (size_t part = 0; part < sizeof parts / sizeof *parts; ++part)
      digest = digest * 31 + parts[part];
    out->alarms += command->aim.variant == word(cr, CR_SORT_FACT, "alarm");
  }
  out->decisions[out->ticks] = digest;
}

static void play(float stride, outcome* out) {
  cr_context* cr = NULL;
  cr_actor actors[actor_count];
  check(NULL, cr_context_create(&cr));
  const cr_crowd crowd = make_crowd(cr, &stride);
  muster(cr, crowd, actors, stride);
  for (; out->ticks < most_ticks && actors[intruder].body.health > 0; ++out->ticks) {
    if (out->ticks == 200)
      check(cr, cr_kit_noise(cr, crowd, &actors[intruder].body.position, 28 * stride, 1));
    check(cr, cr_kit_sense(cr, crowd, actors, actor_count));
    check(cr, cr_crowd_tick(cr, crowd));
    check(cr, cr_kit_act(cr, crowd, actors, actor_count, 0.05F));
    record(cr, crowd, stride, out);
    fight(cr, crowd, actors, out);
  }
  out->intruder_health = actors[intruder].body.health;
  cr_context_destroy(cr);
  printf("Stride %g: %d ticks, %d alarms, %d shots, %d reloads.\n", stride, out->ticks, out->alarms,
         out->shots, out->reloads);
}

int main(void) {
  static outcome metres, pixels;
  play(1, &metres);
  play(32, &pixels);
  for (int tick = 0; tick < most_ticks; ++tick) {
    if (metres.decisions[tick] == pixels.decisions[tick]) continue;
    printf("They differ from tick %d.\n", tick);
    return 1;
  }
  return pixels.alarms > 0 && pixels.reloads > 0 && pixels.intruder_health <= 0 ? 0 : 1;
}

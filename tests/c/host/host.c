/* A guard sees a thief and walks up to strike him, while a codelet in C counts the sightings. */
#include <coderack/coderack.h>
#include <stdio.h>
#include <stdlib.h>

enum { guard = 1, thief = 2 };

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

static cr_status count_sighting(cr_context* cr, cr_mind mind, void* user) {
  const cr_word state = *(const cr_word*)user;
  uint32_t sightings;
  const cr_status status = cr_mind_state(cr, mind, state, &sightings, sizeof sightings);
  if (status != CR_OK) return status;
  ++sightings;
  return cr_mind_set_state(cr, mind, state, &sightings, sizeof sightings);
}

static cr_set make_watch(cr_context* cr, cr_word* log) {
  const cr_field field = {"sightings", CR_FIELD_UINT32, 0};
  cr_set set;
  cr_set_def def;
  cr_set_def_init(&def, sizeof def);
  def.name = "watch";
  check(cr, cr_set_create(cr, &def, &set));

  cr_state_def state;
  cr_state_def_init(&state, sizeof state);
  state.name = "log";
  state.bytes = sizeof(uint32_t);
  state.fields = &field;
  state.field_count = 1;
  check(cr, cr_set_add_state(cr, set, &state, log));

  cr_scout_def scout;
  cr_scout_def_init(&scout, sizeof scout);
  scout.name = "count_sighting";
  scout.when[0] = word(cr, CR_SORT_FACT, "enemy");
  scout.run = count_sighting;
  scout.user = log;
  check(cr, cr_set_add_scout(cr, set, &scout));
  return set;
}

static cr_crowd make_crowd(cr_context* cr, cr_set own) {
  cr_set sets[3] = {own};
  check(cr, cr_set_create_stock(cr, "assessment", NULL, &sets[1]));
  check(cr, cr_set_create_stock(cr, "combat", NULL, &sets[2]));

  cr_crowd crowd;
  cr_crowd_def def;
  cr_crowd_def_init(&def, sizeof def);
  def.sets = sets;
  def.set_count = 3;
  check(cr, cr_crowd_create(cr, &def, &crowd));
  check(cr, cr_crowd_provide_clear(cr, crowd, "line_of_sight", 0));
  check(cr, cr_crowd_provide_clear(cr, crowd, "clear_walk", 0));

  cr_agent_def agent;
  cr_agent_def_init(&agent, sizeof agent);
  agent.entity = guard;
  check(cr, cr_crowd_add(cr, crowd, &agent));
  return crowd;
}

/* Returns whether he strikes. Both stand on the x axis. */
static int chase(cr_context* cr, cr_crowd crowd) {
  const cr_word move_to = word(cr, CR_SORT_ACTION, "move_to");
  const cr_word attack = word(cr, CR_SORT_ACTION, "attack");
  const float reach = 1.2F;
  cr_body body;
  cr_body_init(&body);
  body.speed = 3;
  cr_percept seen[2];
  cr_percept_init(&seen[0], word(cr, CR_SORT_FACT, "armed"));
  seen[0].value = reach;
  cr_percept_init(&seen[1], word(cr, CR_SORT_FACT, "enemy"));
  seen[1].subject = thief;
  seen[1].position.x = 6;
  seen[1].value = 1;

  for (int tick = 0; tick < 200; ++tick) {
    cr_command commands[6];
    uint32_t count;
    check(cr, cr_crowd_sense(cr, crowd, guard, &body, seen, 2));
    check(cr, cr_crowd_tick(cr, crowd));
    check(cr, cr_crowd_commands(cr, crowd, commands, 6, &count));
    for (const cr_command* command = commands; command < commands + count; ++command) {
      if (command->action == move_to && command->via.x > body.position.x)
        body.position.x += body.speed / 20;
      if (command->action == attack && seen[1].position.x - body.position.x <= reach) return 1;
    }
  }
  return 0;
}

int main(void) {
  cr_context* cr = NULL;
  cr_word log;
  check(NULL, cr_context_create(&cr));
  const cr_crowd crowd = make_crowd(cr, make_watch(cr, &log));
  const int struck = chase(cr, crowd);

  cr_mind mind;
  uint32_t sightings;
  check(cr, cr_crowd_inspect(cr, crowd, guard, "watch", &mind));
  check(cr, cr_mind_state(cr, mind, log, &sightings, sizeof sightings));
  printf("%s Sightings: %u.\n", struck ? "The guard strikes." : "The thief got away.",
         (unsigned)sightings);
  cr_context_destroy(cr);
  return struck && sightings > 0 ? 0 : 1;
}

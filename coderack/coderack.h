/* The C API: link coderack::c. docs/guides/c-api.md is the manual.
 *
 * For LuaJIT's ffi.cdef, take the text between the two "declarations" marks and delete CR_API.
 *
 * - Every call that can fail returns a status, and cr_message() says why. Text is UTF-8.
 * - Text and arrays are copied during the call. Only callbacks and their `user` pointers are kept.
 * - A struct that starts with `size` may grow. Give its init function its sizeof, then set fields.
 * - A call that fails sets the handle, word or squad that it would have given to 0.
 * - Flags are int32_t, 0 or 1. A pointer may be null only where that is said.
 * - A function with `out, capacity, count` sets `count` to how many there are. With a null `out`
 *   and a `capacity` of 0 that is all it does; with too little room it gives CR_TOO_SMALL.
 * - A context is for one thread at a time, except for cr_crowd_sense and thread-safe callbacks.
 * - A callback may call only cr_mind_*, cr_message, cr_fail, cr_word_find, cr_word_name,
 *   cr_grid_is_clear, cr_job_run, cr_profile_id, cr_weapon_percept, cr_magazine_percept and
 *   cr_command_*. Any other call on its context, or on an inspected mind, gives CR_BUSY. It must
 *   return, and never throw or longjmp.
 * - Lengths are in the host's units, but those in a mind or an observer's event are in strides.
 */
#ifndef CODERACK_CODERACK_H
#define CODERACK_CODERACK_H

#include <stdint.h>

#if defined(_WIN32) && defined(CODERACK_STATIC)
#define CR_API
#elif defined(_WIN32) && defined(CODERACK_BUILDING_C)
#define CR_API __declspec(dllexport)
#elif defined(_WIN32)
#define CR_API __declspec(dllimport)
#else
#define CR_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* declarations begin */

/* Contexts, handles and errors */

enum { CR_API_VERSION = 1 };

typedef int32_t cr_status;
enum {
  CR_OK = 0,
  CR_ABSENT = 1,          /* no such agent, word, belief, claim or standing command */
  CR_INVALID = 2,         /* a mistake in the call, which changed nothing */
  CR_STALE = 3,           /* a handle is zero, destroyed, expired or of another type */
  CR_BUSY = 4,            /* called from a callback, or while another thread has the context */
  CR_TOO_SMALL = 5,       /* a buffer has too little room */
  CR_FULL = 6,            /* the agent's outbox has no room */
  CR_CALLBACK_FAILED = 7, /* a tick is finished without the callback, and the crowd can go on */
  CR_BAD_DATA = 8,        /* a snapshot or tuning was refused, and the old state stands */
  CR_UNSUPPORTED = 9,     /* left out of this build */
  CR_IO = 10,
  CR_NO_MEMORY = 11
};

/* Owns everything made through it. Contexts share nothing. */
typedef struct cr_context cr_context;

/* Handles belong to the context that made them. Zero is null. */
typedef uint64_t cr_set;
typedef uint64_t cr_crowd;
typedef uint64_t cr_terrain;
typedef uint64_t cr_trace;
typedef uint64_t cr_mind; /* lasts until the callback that was given it returns */
typedef uint64_t cr_job;  /* likewise */

/* The library's CR_API_VERSION. It serves callers built for that version or an earlier one. */
CR_API uint32_t cr_api_version(void);
/* Such as "CR_STALE", or "unknown". The text lasts for good. */
CR_API const char* cr_status_name(cr_status status);
CR_API cr_status cr_context_create(cr_context** out);
/* Destroys all that it owns. As with free(), the pointer must not be used again. */
CR_API cr_status cr_context_destroy(cr_context* cr);
/* Destroys a set, crowd, terrain or trace. A crowd keeps alive what it was made with. A trace is
 * marked complete and closed, with CR_IO if a write failed. Destroying 0 does nothing. */
CR_API cr_status cr_destroy(cr_context* cr, uint64_t handle);
/* Copies the reason for the latest failure, cut to fit, and returns `buffer`. */
CR_API const char* cr_message(cr_context* cr, char* buffer, uint32_t capacity);
/* A callback fails by returning any status but CR_OK. `return cr_fail(cr, "why")` gives a cause. */
CR_API cr_status cr_fail(cr_context* cr, const char* message);

/* Plain data. These structs never change. */

/* The host's own id: an index from 1 to 2^22 - 1, plus a generation shifted left by 22. */
typedef uint32_t cr_entity;
typedef uint32_t cr_squad;
/* The same in every context and release, for the same sort and name. */
typedef uint32_t cr_word;

typedef struct cr_vec3 {
  float x, y, z;
} cr_vec3;

typedef struct cr_body {
  cr_vec3 position;
  cr_vec3 velocity; /* units a second */
  cr_vec3 facing;   /* of length 1 */
  float health;     /* 0-1 */
  float speed;      /* its top speed */
} cr_body;

/* The headers in codelets/ say which fields each stock fact uses. */
typedef struct cr_percept {
  cr_word fact;
  cr_entity subject;
  cr_vec3 position;
  cr_vec3 velocity;
  cr_vec3 facing;
  cr_entity object;
  float value;
  uint32_t tags;
  float confidence; /* 0-1 */
  float salience;   /* 0-1 */
} cr_percept;

typedef struct cr_belief {
  cr_percept content;
  float age;        /* seconds since it was confirmed */
  float confidence; /* fading to 0 as it nears being forgotten */
} cr_belief;

typedef struct cr_aim {
  cr_entity target;
  cr_vec3 position;
  float amount;
  uint32_t variant;
} cr_aim;

typedef struct cr_intention {
  cr_word action;
  cr_word motive;
  cr_aim aim;
  float strength;
  uint32_t id;
  uint32_t since; /* tick */
} cr_intention;

typedef struct cr_command {
  cr_entity agent;
  uint32_t id; /* when it is gone from the list, stop doing it */
  cr_word action;
  cr_word motive;
  cr_aim aim;
  cr_vec3 via; /* where to head for now */
} cr_command;

typedef struct cr_claim {
  cr_word role;
  uint32_t key;
  cr_entity holder;
  float strength;
  cr_vec3 position;
} cr_claim;

typedef struct cr_payload {
  uint32_t words[4];
} cr_payload;

enum { CR_DRAW_LINE, CR_DRAW_DOTS, CR_DRAW_CIRCLE };
typedef struct cr_shape {
  const char* layer;
  const cr_vec3* points; /* a circle has one, its centre */
  uint32_t point_count;
  int32_t type; /* CR_DRAW_* */
  float radius;
} cr_shape;

/* Zero is a poor default for health, speed, facing, confidence, salience and amount. */
CR_API void cr_body_init(cr_body* body);
CR_API void cr_percept_init(cr_percept* percept, cr_word fact);
CR_API void cr_aim_init(cr_aim* aim);

/* Words */

enum {
  CR_SORT_CONCEPT,
  CR_SORT_FACT,
  CR_SORT_CHANNEL,
  CR_SORT_ACTION,
  CR_SORT_MOTIVE,
  CR_SORT_ROLE,
  CR_SORT_ENDED,  /* of the action or role of that name */
  CR_SORT_FAILED, /* likewise */
  CR_SORT_KIND,
  CR_SORT_STATE,
  CR_SORT_TUNABLE,
  CR_SORT_QUERY
};

/* The `tags` of stock facts: of someone in view or a weapon, of `order`, and of `shape`. */
enum {
  CR_TAG_RANGED = 1,
  CR_TAG_FLEEING = 2,
  CR_TAG_FRIENDLY = 4,
  CR_TAG_BUFFED = 8,
  CR_TAG_MINION = 16,
  CR_TAG_TOWER = 32,
  CR_TAG_BASE = 64,
  CR_TAG_LOST = 128, /* of a `control_point` that the enemy holds, or a `flag` off its stand */
  /* Of a `token`, a `depot` or a `load`. */
  CR_TAG_KEPT = 256,
  CR_TAG_FULL = 512,
  CR_TAG_SHUT = 1024,
  CR_TAG_PAYS = 2048,
  CR_TAG_UNLIT = 4096 /* of an `enemy` or a `glimpse` in the dark */
};
enum { CR_ORDER_GO, CR_ORDER_ASSAULT, CR_ORDER_AMBUSH, CR_ORDER_GUARD, CR_ORDER_PATROL };
enum { CR_FORMATION_LINE, CR_FORMATION_COLUMN, CR_FORMATION_WEDGE, CR_FORMATION_RING };
/* `exempt` has 1 << duty in its `tags` for each; the `subject` of a `quota` is duty + 1. */
enum {
  CR_DUTY_CHARGE,
  CR_DUTY_FLANK,
  CR_DUTY_SHOOT,
  CR_DUTY_INSPECT,
  CR_DUTY_LIE_LOW,
  CR_DUTY_FALL_BACK,
  CR_DUTY_PATROL
};
/* The `tags` of `posture`. */
enum {
  CR_POSTURE_LIE_LOW,
  CR_POSTURE_SHOOT,
  CR_POSTURE_WITHDRAW,
  CR_POSTURE_FLANK,
  CR_POSTURE_PRESS
};
/* The `tags` of `pack`. */
enum { CR_SUPPLY_HEALTH, CR_SUPPLY_AMMUNITION, CR_SUPPLY_BUFF };
/* The `tags` of `order_failed`: there is no route, or there is and it has been getting nowhere. */
enum { CR_CAUSE_UNREACHABLE, CR_CAUSE_BLOCKED };

typedef struct cr_word_def {
  uint32_t size;
  int32_t sort; /* CR_SORT_*, but for ENDED and FAILED, which come with an action or role */
  const char* name;
  cr_word channels[4]; /* an action's; at least one, then zeros */
  int32_t event;       /* the rest are a fact's. An event is missed unless noticed in 0.25 s */
  int32_t urgency;     /* of noticing it, 0-100 */
  float memory;        /* seconds; may be infinite */
  float tolerance;     /* strides that it may move unnoticed; may be infinite */
  /* Whether these are scaled by the crowd's stride, as `position` and `velocity` always are. */
  int32_t value_is_length, facing_is_length;
} cr_word_def;
CR_API void cr_word_def_init(cr_word_def* def, uint32_t size);

/* Defining a word again is no mistake, unless the definitions differ. */
CR_API cr_status cr_word_define(cr_context* cr, const cr_word_def* def, cr_word* out);
/* A stock word, one of a set made in this context, or one that was defined. */
CR_API cr_status cr_word_find(cr_context* cr, int32_t sort, const char* name, cr_word* out);
/* The text lasts as long as the context. */
CR_API cr_status cr_word_name(cr_context* cr, cr_word word, const char** out);

/* Questions about terrain */

/* `question` is the arguments, end to end, in 64 bytes. `answer` is 16 bytes, zeroed. Those of a
 * stock query are in the host's units. Those of the host's own pass to and from the mind unscaled.
 */
typedef cr_status (*cr_query_fn)(cr_context* cr, const void* question, void* answer, void* user);
/* The question of line_of_sight, low_sight and clear_walk, whose answer is an int32_t flag. */
typedef struct cr_segment {
  cr_vec3 from, to;
} cr_segment;
/* The question of goes_by, whose answer is an int32_t flag. `label` is the id of a concept. */
typedef struct cr_label_question {
  cr_entity who;
  uint32_t label;
} cr_label_question;
/* The question of hiding_place, and its answer. */
typedef struct cr_hiding_question {
  cr_vec3 target, squad;
  uint32_t index;
} cr_hiding_question;
typedef struct cr_hiding_place {
  cr_vec3 position;
  uint32_t found;
} cr_hiding_place;

/* Terrain, for the navigation set */

typedef struct cr_ground {
  int32_t walkable;
  float cost;                   /* per unit of length; plain ground costs 1 */
  int32_t door;                 /* can be closed; it starts open */
  int32_t one_way_x, one_way_y; /* -1, 0 or 1 */
} cr_ground;

typedef struct cr_grid_def {
  uint32_t size;
  int32_t width, height;
  uint32_t ground_count; /* with none, cell 0 is open and cell 1 a wall */
  const uint8_t* cells;  /* row by row; each is an index into `grounds` */
  const cr_ground* grounds;
  float clearance;        /* kept from walls, in cells; under 0.5 */
  cr_vec3 origin;         /* the corner of cell (0, 0) */
  cr_vec3 x_side, y_side; /* of a cell: square, and of equal length */
} cr_grid_def;
CR_API void cr_grid_def_init(cr_grid_def* def, uint32_t size);

CR_API cr_status cr_grid_create(cr_context* cr, const cr_grid_def* def, cr_terrain* out);
CR_API cr_status cr_grid_set_open(cr_context* cr, cr_terrain grid, int32_t x, int32_t y,
                                  int32_t open);
CR_API cr_status cr_grid_is_clear(cr_context* cr, cr_terrain grid, const cr_vec3* from,
                                  const cr_vec3* to, int32_t* out);

/* One direction of a link, between indices into `places`. It must be a clear walk while open. */
typedef struct cr_arc {
  uint32_t from, to;
  float cost; /* its length, times how slow the ground is */
} cr_arc;

typedef struct cr_waypoints_def {
  uint32_t size;
  uint32_t place_count;
  const cr_vec3* places;
  const cr_arc* arcs;
  uint32_t arc_count;
  int32_t thread_safe;
  /* Asked a cr_segment of any length; for one spot given twice, whether a body can stand there. */
  cr_query_fn clear_walk;
  void* user;
  float link_range;  /* anywhere that a body can stand needs a clear walk to a place this near */
  uint32_t reserved; /* 0 */
} cr_waypoints_def;
CR_API void cr_waypoints_def_init(cr_waypoints_def* def, uint32_t size);

CR_API cr_status cr_waypoints_create(cr_context* cr, const cr_waypoints_def* def, cr_terrain* out);
/* One arc, of a graph, a survey or a terrain of the host's. Have its callbacks agree. */
CR_API cr_status cr_waypoints_set_open(cr_context* cr, cr_terrain graph, uint32_t from, uint32_t to,
                                       int32_t open);

typedef struct cr_link {
  uint32_t place; /* an index into `places` */
  float cost;
} cr_link;

/* The library's request for the places that `point` can walk straight to or, if it is a goal, be
 * reached from. The host fills in `count` and the links, or sets `is_blocked`. */
typedef struct cr_linking {
  uint32_t size;
  uint32_t capacity; /* of `links`: 16 in this release */
  cr_link* links;
  uint32_t count;
  int32_t is_blocked; /* the point is impassable */
  int32_t is_goal;
  cr_vec3 point;
  cr_vec3 entry;     /* where the links start, a clear step from `point`; it comes in as `point` */
  uint32_t reserved; /* 0 */
} cr_linking;
typedef cr_status (*cr_link_fn)(cr_context* cr, cr_linking* linking, void* user);

/* Ground of the host's own, for agents to search. */
typedef struct cr_terrain_def {
  uint32_t size;
  uint32_t place_count;
  const cr_vec3* places;
  const cr_arc* arcs;
  uint32_t arc_count;
  int32_t thread_safe;
  /* Asked a cr_segment. Answers a float: the highest cost per unit of length on that straight walk,
   * or 0 if it is blocked. */
  cr_query_fn sweep;
  cr_link_fn link;
  void* user;
  float fastest;     /* the lowest cost per unit of length anywhere */
  uint32_t reserved; /* 0 */
} cr_terrain_def;
CR_API void cr_terrain_def_init(cr_terrain_def* def, uint32_t size);

CR_API cr_status cr_terrain_create(cr_context* cr, const cr_terrain_def* def, cr_terrain* out);

enum {
  CR_ROUTE_FOUND,
  CR_ROUTE_UNREACHABLE,
  CR_ROUTE_BLOCKED, /* an end is impassable */
  CR_ROUTE_LATER    /* ask again next tick */
};

/* The library's request for a route. The host fills in `result`, `count` and the waypoints. */
typedef struct cr_route {
  uint32_t size;
  uint32_t capacity; /* of `waypoints`: 256 in this release. A greater `count` fails the callback */
  cr_vec3* waypoints; /* the corners, up to and including the goal */
  uint32_t count;
  int32_t result; /* CR_ROUTE_* */
  cr_entity agent;
  cr_vec3 from, to;
  uint32_t reserved; /* 0 */
} cr_route;
/* Called in the Merge phase, on the thread that ticks. */
typedef cr_status (*cr_route_fn)(cr_context* cr, cr_route* route, void* user);

/* Stock sets */

/* Each stock set reads the fields that concern it. */
typedef struct cr_stock_def {
  uint32_t size;
  uint32_t searches;  /* navigation: under way at once */
  cr_terrain terrain; /* navigation needs either this or `find_route` */
  uint32_t cached_routes;
  uint32_t routes_per_tick; /* the most calls of `find_route` */
  cr_route_fn find_route;   /* the host's own pathfinder; the set then needs clear_walk */
  void* user;
} cr_stock_def;
CR_API void cr_stock_def_init(cr_stock_def* def, uint32_t size);

/* The name of the stock set at `index`, from 0, or null past the last. */
CR_API const char* cr_stock_set_name(uint32_t index);
/* `def` may be null. */
CR_API cr_status cr_set_create_stock(cr_context* cr, const char* name, const cr_stock_def* def,
                                     cr_set* out);

typedef struct cr_need {
  const char* name;
  const char* when[4]; /* facts that together give rise to it; unused places are null */
  float value;         /* 0-1 */
} cr_need;

typedef struct cr_need_link {
  const char* from;
  const char* to;
  int32_t destroys; /* or else gives */
} cr_need_link;

/* The stock set `needs`, with the host's own knowledge in place of the usual. */
CR_API cr_status cr_set_create_needs(cr_context* cr, const cr_need* needs, uint32_t need_count,
                                     const cr_need_link* links, uint32_t link_count, cr_set* out);

/* The set `behaviours`, and unless `needs` is null the set `needs`, from TOML text. `facts` names,
 * with spaces between, those that the host reports beside the stock ones, and as @NAME the labels
 * that its `goes_by` query knows. It and `team` may be null. */
CR_API cr_status cr_set_load_design(cr_context* cr, const char* toml, const char* team,
                                    const char* facts, cr_set* behaviours, cr_set* needs);

typedef struct cr_spot {
  cr_vec3 position;
  uint32_t for_kind; /* as in the fact of_kind; 0 for anyone */
} cr_spot;

/* A box, and what to do about an enemy who stays in it. */
typedef struct cr_zone {
  cr_vec3 low, high;
  float advantage; /* 0-10: at 0 nobody charges the enemy, and 5 is even ground */
  uint32_t spot_count;
  uint32_t flank_count, rush_count; /* at most 32 each */
  const cr_spot* spots;             /* hidden from an enemy there */
  const cr_vec3* flank;
  const cr_vec3* rush;
} cr_zone;

enum { CR_MARKER_DEFEND, CR_MARKER_WANDER };
typedef struct cr_marker {
  int32_t purpose; /* CR_MARKER_* */
  cr_vec3 position;
  float radius;   /* above 0 */
  uint32_t count; /* agents at once, 1-64 */
  uint32_t for_kind;
} cr_marker;

/* What a level's designer says about its ground. A list may be null if its count is 0. */
typedef struct cr_cover_def {
  uint32_t size;
  uint32_t spot_count;
  uint32_t zone_count; /* at most 128; where they overlap, the first counts */
  uint32_t marker_count;
  const cr_spot* spots;
  const cr_zone* zones;
  const cr_marker* markers;
} cr_cover_def;
CR_API void cr_cover_def_init(cr_cover_def* def, uint32_t size);

/* The stock set `cover`, with the designer's ground as well as what it finds by probing. */
CR_API cr_status cr_set_create_cover(cr_context* cr, const cr_cover_def* def, cr_set* out);

/* Fighters. codelets/fighters.hpp describes each part in full. */

typedef struct cr_weight {
  const char* category;
  float weight; /* 0-100; multiplies the odds of each of its motives' strengths */
} cr_weight;

typedef struct cr_line {
  const char* fact; /* that is said; it may have several lines */
  const char* text;
} cr_line;

typedef struct cr_profile {
  const char* name;
  float skill;    /* 0-1 */
  float reaction; /* seconds from first seeing an enemy until it will attack */
  uint32_t weight_count, line_count;
  const cr_weight* weights; /* a category that is left out weighs 1 */
  const cr_line* lines;
} cr_profile;

typedef struct cr_category {
  const char* motive;
  const char* category;
} cr_category;

/* A list may be null if its count is 0. */
typedef struct cr_personality_def {
  uint32_t size;
  uint32_t profile_count;
  const cr_profile* profiles;
  /* With none, the stock motives are under "attack", "defence", "support" and "survival". */
  const cr_category* categories;
  uint32_t category_count;
  uint32_t reserved; /* 0 */
} cr_personality_def;
CR_API void cr_personality_def_init(cr_personality_def* def, uint32_t size);

/* The stock set `personality`. */
CR_API cr_status cr_set_create_personality(cr_context* cr, const cr_personality_def* def,
                                           cr_set* out);
/* For the `tags` of the fact `profile`. It depends on the name alone. */
CR_API cr_status cr_profile_id(cr_context* cr, const char* name, uint32_t* out);

typedef struct cr_weapon {
  uint32_t slot; /* from 1; the `variant` of a command to wield it */
  float reach;
  float effective_range; /* beyond which it does less harm */
  float damage_rate;     /* in any unit, to compare with its others */
  float ammunition;      /* share left, 0-1 */
  int32_t is_ranged;
  int32_t is_in_hand;
} cr_weapon;

/* The `carried` percept that reports it. */
CR_API cr_status cr_weapon_percept(cr_context* cr, const cr_weapon* weapon, cr_percept* out);
/* The `magazine` percept. `left` is a share of a full one; `has_spare`, that it can be refilled. */
CR_API cr_status cr_magazine_percept(cr_context* cr, float left, int32_t has_spare,
                                     cr_percept* out);
/* The direction, of length 1, in which the shot of an `attack` or `cast` leaves the shooter.
 * `target` is the truth, and `up` the crowd's. Without the aim set, it leads perfectly. */
CR_API cr_status cr_command_aim(cr_context* cr, const cr_command* command, const cr_vec3* shooter,
                                const cr_body* target, float missile_speed, const cr_vec3* up,
                                cr_vec3* out);
/* Whether the aim set has put its error in an `attack` or `cast`, so the host need add none. */
CR_API cr_status cr_command_is_aimed(cr_context* cr, const cr_command* command, int32_t* out);

/* Sets in the host's language */

typedef cr_status (*cr_run_fn)(cr_context* cr, cr_mind mind, void* user);
/* Sets `strength`, 0-1. It comes in as 0 to a motive, and as the strength so far to an evaluator.
 * A motive is given only the option's action, motive and aim. The mind is read-only. */
typedef cr_status (*cr_weigh_fn)(cr_context* cr, cr_mind mind, const cr_intention* option,
                                 float* strength, void* user);
/* May change the command's `aim` and `via`. */
typedef cr_status (*cr_motor_fn)(cr_context* cr, cr_mind mind, cr_command* command, void* user);

typedef struct cr_set_def {
  uint32_t size;
  int32_t thread_safe; /* whether its callbacks may run on several threads at once */
  const char* name;
} cr_set_def;
CR_API void cr_set_def_init(cr_set_def* def, uint32_t size);

/* A codelet that is posted on news of a word in `when`, if all those hold and none in `unless`. */
typedef struct cr_scout_def {
  uint32_t size;
  int32_t urgency; /* 0-100 */
  const char* name;
  cr_run_fn run;
  void* user;
  cr_word when[4]; /* unused places are zero */
  cr_word unless[4];
  cr_word leads_to[4]; /* the motives that come of it, for `why --not` */
  float every;         /* if above 0, it is also posted every so many seconds */
  int32_t each;        /* one for each subject, which is the first word of its payload */
} cr_scout_def;
CR_API void cr_scout_def_init(cr_scout_def* def, uint32_t size);

typedef struct cr_motive_def {
  uint32_t size;
  cr_word action;
  const char* name;
  cr_weigh_fn weigh; /* if null, it stands at the strength that it is proposed with... */
  void* user;
  float lasts;          /* ...for this many seconds */
  uint32_t reserved;    /* 0 */
  const char* category; /* such as "attack", for profiles; may be null */
  float band;           /* the most that it counts for against a higher band; 0 for none */
  int32_t deliberate;   /* it is costly to weigh, so each option gets codelets of its own */
} cr_motive_def;
CR_API void cr_motive_def_init(cr_motive_def* def, uint32_t size);

typedef struct cr_tunable_def {
  uint32_t size;
  float value;
  const char* name;
  const char* doc; /* its unit and meaning; may be null */
  float low, high;
} cr_tunable_def;
CR_API void cr_tunable_def_init(cr_tunable_def* def, uint32_t size);

enum {
  CR_FIELD_BOOL, /* one byte */
  CR_FIELD_UINT8,
  CR_FIELD_INT32,
  CR_FIELD_UINT32,
  CR_FIELD_FLOAT,
  CR_FIELD_VEC3,
  CR_FIELD_ENTITY,
  CR_FIELD_WORD
};
typedef struct cr_field {
  const char* name;
  int32_t type; /* CR_FIELD_* */
  uint32_t offset;
} cr_field;

/* A struct that is saved, hashed and traced field by field. Bytes in no field are not kept. */
typedef struct cr_state_def {
  uint32_t size;
  uint32_t bytes; /* of the host's struct */
  const char* name;
  const cr_field* fields;
  uint32_t field_count;
  int32_t on_board;    /* one for each squad, instead of one for each agent */
  const void* initial; /* null for zeros */
} cr_state_def;
CR_API void cr_state_def_init(cr_state_def* def, uint32_t size);

CR_API cr_status cr_set_create(cr_context* cr, const cr_set_def* def, cr_set* out);
CR_API cr_status cr_set_add_scout(cr_context* cr, cr_set set, const cr_scout_def* def);
/* A codelet that other codelets or the host post. */
CR_API cr_status cr_set_add_codelet(cr_context* cr, cr_set set, const char* name, cr_run_fn run,
                                    void* user, cr_word* out);
CR_API cr_status cr_set_add_motive(cr_context* cr, cr_set set, const cr_motive_def* def,
                                   cr_word* out);
CR_API cr_status cr_set_add_tunable(cr_context* cr, cr_set set, const cr_tunable_def* def,
                                    cr_word* out);
CR_API cr_status cr_set_add_state(cr_context* cr, cr_set set, const cr_state_def* def,
                                  cr_word* out);
enum { CR_OPINION_SCALE, CR_OPINION_CAP, CR_OPINION_VETO };
/* Has a say in every option with this action, whichever set proposed it. `rate` sets `strength` to
 * a factor, to a ceiling, or to 0 for a veto. `why` quotes `rule`, and the `reason` of a veto. */
CR_API cr_status cr_set_add_opinion(cr_context* cr, cr_set set, cr_word action, int32_t form,
                                    const char* rule, const char* reason, cr_weigh_fn rate,
                                    void* user);
/* A free-form opinion, which runs between the scales and the caps. */
CR_API cr_status cr_set_add_evaluator(cr_context* cr, cr_set set, cr_word action,
                                      cr_weigh_fn evaluate, void* user);
/* Fills in the channel's command every tick. */
CR_API cr_status cr_set_add_motor(cr_context* cr, cr_set set, cr_word channel, cr_motor_fn motor,
                                  void* user);
/* `draw` calls cr_mind_draw. Its mind is read-only. */
CR_API cr_status cr_set_add_draw(cr_context* cr, cr_set set, cr_run_fn draw, void* user);
/* Activation spreads from one word to the other, scaled by `weight` (0-1). */
CR_API cr_status cr_set_add_link(cr_context* cr, cr_set set, cr_word from, cr_word to,
                                 float weight);
/* Percepts of this fact are processed. Those of a fact in a scout's conditions already are. */
CR_API cr_status cr_set_add_noticed_fact(cr_context* cr, cr_set set, cr_word fact);
/* A word that the set uses but names in no scout. The host must provide a query named here. */
CR_API cr_status cr_set_add_word(cr_context* cr, cr_set set, cr_word word);
/* A query that the host need provide only if it comes to be asked. See cr_mind_can_ask. */
CR_API cr_status cr_set_add_optional_query(cr_context* cr, cr_set set, cr_word query);

/* Called in the Merge phase, on the thread that ticks, and may change `asker`. `is_served` comes in
 * as 1; set it to 0 to keep the request for the next tick. */
typedef cr_status (*cr_serve_fn)(cr_context* cr, cr_mind asker, const cr_payload* request,
                                 void* memory, int32_t* is_served, void* user);
/* The agent has left the crowd: end its leases. */
typedef cr_status (*cr_leave_fn)(cr_context* cr, cr_entity agent, void* memory, void* user);
/* Gives the set memory that a whole crowd shares, such as a pool. It starts as zeros, and is hashed
 * and saved as bytes, so keep no pointers in it. `leave` may be null. */
CR_API cr_status cr_set_add_service(cr_context* cr, cr_set set, uint32_t bytes, cr_serve_fn serve,
                                    cr_leave_fn leave, void* user);

/* Crowds */

enum { CR_POLICY_WEIGHTED, CR_POLICY_GREEDY, CR_POLICY_AGEING, CR_POLICY_UNIFORM };
enum { CR_CURVE_GAME, CR_CURVE_COPYCAT, CR_CURVE_SHARP };
enum { CR_CHAIN_DIRECT, CR_CHAIN_THREE_STEP };

/* Calls cr_job_run, on any threads, on ranges that cover [0, count), and returns when all are
 * done. What it leaves out is then run on the calling thread. */
typedef void (*cr_parallel_for_fn)(cr_context* cr, cr_job job, uint32_t count, void* user);
CR_API cr_status cr_job_run(cr_context* cr, cr_job job, uint32_t begin, uint32_t end);

enum {
  CR_WORLD_MISSILES_PASS_FRIENDS = 1,
  CR_WORLD_BACKS_AT_FULL_SPEED = 2,
  CR_WORLD_FREE_FOR_ALL = 4
};

typedef struct cr_crowd_def {
  uint32_t size;
  uint32_t set_count;
  const cr_set* sets; /* copied as they are now */
  uint64_t seed;
  int32_t tick_rate; /* ticks a second, 1-1000 */
  int32_t policy;    /* CR_POLICY_* */
  int32_t curve;     /* CR_CURVE_* */
  uint32_t rack_size;
  int32_t fixed_temperature; /* 0-100, or -1 for each agent's own */
  cr_vec3 up;
  cr_parallel_for_fn parallel_for; /* for Think and Act, if all their callbacks are thread-safe */
  void* user;
  int32_t chain;     /* CR_CHAIN_* */
  uint32_t world;    /* the CR_WORLD_* that are so, or'd together */
  float stride;      /* host units in a stride, about three times a body's radius; 0 counts as 1 */
  uint32_t reserved; /* 0 */
} cr_crowd_def;
CR_API void cr_crowd_def_init(cr_crowd_def* def, uint32_t size);

typedef struct cr_query_def {
  uint32_t size;
  int32_t thread_safe;
  const char* name;
  cr_query_fn answer;
  void* user;
  int32_t per_tick;  /* the most answers a tick, if it is a costly query */
  uint32_t reserved; /* 0 */
} cr_query_def;
CR_API void cr_query_def_init(cr_query_def* def, uint32_t size);

typedef struct cr_agent_def {
  uint32_t size;
  cr_entity entity;
  cr_squad squad;   /* 0 puts it in a squad of its own */
  int32_t capacity; /* codelets a tick */
  float importance; /* its weight in the sharing of a budget */
} cr_agent_def;
CR_API void cr_agent_def_init(cr_agent_def* def, uint32_t size);

CR_API cr_status cr_crowd_create(cr_context* cr, const cr_crowd_def* def, cr_crowd* out);
/* Every query that a set needs must be provided before an agent is added. */
CR_API cr_status cr_crowd_provide(cr_context* cr, cr_crowd crowd, const cr_query_def* def);
/* Answers a query about a cr_segment with cr_grid_is_clear, or always yes if `grid` is 0. */
CR_API cr_status cr_crowd_provide_clear(cr_context* cr, cr_crowd crowd, const char* query,
                                        cr_terrain grid);

CR_API cr_status cr_crowd_add_squad(cr_context* cr, cr_crowd crowd, cr_squad* out);
CR_API cr_status cr_crowd_remove_squad(cr_context* cr, cr_crowd crowd, cr_squad squad);
CR_API cr_status cr_crowd_add(cr_context* cr, cr_crowd crowd, const cr_agent_def* def);
CR_API cr_status cr_crowd_remove(cr_context* cr, cr_crowd crowd, cr_entity agent);
CR_API cr_status cr_crowd_contains(cr_context* cr, cr_crowd crowd, cr_entity agent, int32_t* out);
CR_API cr_status cr_crowd_set_capacity(cr_context* cr, cr_crowd crowd, cr_entity agent,
                                       int32_t capacity);
CR_API cr_status cr_crowd_set_importance(cr_context* cr, cr_crowd crowd, cr_entity agent,
                                         float importance);
/* The most codelets that the whole crowd runs in a tick, or -1 for no limit. */
CR_API cr_status cr_crowd_set_budget(cr_context* cr, cr_crowd crowd, int32_t codelets);
/* Ends its intentions and lets no new one stand, so that the host can move it. */
CR_API cr_status cr_crowd_take_over(cr_context* cr, cr_crowd crowd, cr_entity agent);
/* Ends that, and any appointment. */
CR_API cr_status cr_crowd_hand_back(cr_context* cr, cr_crowd crowd, cr_entity agent);
/* Gives it a role that nobody can take from it. */
CR_API cr_status cr_crowd_appoint(cr_context* cr, cr_crowd crowd, cr_entity agent, cr_word role,
                                  uint32_t key);
/* `payload` may be null. */
CR_API cr_status cr_crowd_post(cr_context* cr, cr_crowd crowd, cr_entity agent, const char* set,
                               cr_word kind, int32_t urgency, const cr_payload* payload);
/* An order or other percept, for it alone or for a squad's board. */
CR_API cr_status cr_crowd_tell(cr_context* cr, cr_crowd crowd, cr_entity agent,
                               const cr_percept* percept);
CR_API cr_status cr_crowd_pin(cr_context* cr, cr_crowd crowd, cr_squad squad,
                              const cr_percept* percept);
/* Takes a note off the board, and out of the members' minds. */
CR_API cr_status cr_crowd_unpin(cr_context* cr, cr_crowd crowd, cr_squad squad, cr_word fact,
                                cr_entity subject);
/* A note on the board, such as `order_failed`. */
CR_API cr_status cr_crowd_note(cr_context* cr, cr_crowd crowd, cr_squad squad, cr_word fact,
                               cr_entity subject, cr_percept* out);

enum {
  CR_COMMAND_RUNNING,
  CR_COMMAND_COMMITTED, /* not to be interrupted until another report */
  CR_COMMAND_DONE,
  CR_COMMAND_FAILED,
  CR_COMMAND_REFUSED
};

/* Its body, all the states now in its view, and the events since the last call. May be called for
 * different agents at once. */
CR_API cr_status cr_crowd_sense(cr_context* cr, cr_crowd crowd, cr_entity agent,
                                const cr_body* body, const cr_percept* percepts, uint32_t count);
CR_API cr_status cr_crowd_report(cr_context* cr, cr_crowd crowd, cr_entity agent, uint32_t command,
                                 int32_t report);
CR_API cr_status cr_crowd_tick(cr_context* cr, cr_crowd crowd);
/* Runs the ticks that fit in the time passed, at most four. `ticks` may be null. */
CR_API cr_status cr_crowd_advance(cr_context* cr, cr_crowd crowd, float seconds, uint32_t* ticks);
/* What stands after the last tick, in order of agent: at most 6 for each. */
CR_API cr_status cr_crowd_commands(cr_context* cr, cr_crowd crowd, cr_command* out,
                                   uint32_t capacity, uint32_t* count);

/* The text lasts as long as the crowd. */
typedef struct cr_tunable_info {
  const char* key; /* SET.NAME */
  const char* doc;
  float value, low, high;
} cr_tunable_info;

CR_API cr_status cr_crowd_tune(cr_context* cr, cr_crowd crowd, const char* key, float value);
/* Gives every tunable the value in this TOML text, or else its default. */
CR_API cr_status cr_crowd_load_tuning(cr_context* cr, cr_crowd crowd, const char* toml);
CR_API cr_status cr_crowd_tunables(cr_context* cr, cr_crowd crowd, cr_tunable_info* out,
                                   uint32_t capacity, uint32_t* count);

CR_API cr_status cr_crowd_save(cr_context* cr, cr_crowd crowd, uint8_t* out, uint32_t capacity,
                               uint32_t* count);
CR_API cr_status cr_crowd_restore(cr_context* cr, cr_crowd crowd, const uint8_t* snapshot,
                                  uint32_t count);
/* Puts the set in place of the one of its name, or adds it. The agents keep their minds. */
CR_API cr_status cr_crowd_reload(cr_context* cr, cr_crowd crowd, cr_set set);
/* Names what the latest restore or reload had no place for, from `index` 0 until CR_ABSENT. The
 * text lasts until the next of those. */
CR_API cr_status cr_crowd_left_out(cr_context* cr, cr_crowd crowd, uint32_t index,
                                   const char** out);

typedef struct cr_tally {
  uint64_t run, fizzled, evicted;
} cr_tally;
/* The shape lasts until it returns. */
typedef cr_status (*cr_canvas_fn)(cr_context* cr, const cr_shape* shape, void* user);

CR_API cr_status cr_crowd_ticks(cr_context* cr, cr_crowd crowd, uint32_t* out);
CR_API cr_status cr_crowd_hash(cr_context* cr, cr_crowd crowd, uint64_t* out);
/* Codelets of one of its sets, or of all if `set` is null. */
CR_API cr_status cr_crowd_tally(cr_context* cr, cr_crowd crowd, const char* set, cr_tally* out);
/* A read-only mind, for use between ticks, that lasts until this context's next cr_crowd_inspect.
 * Name a set to read its state and tunables too; `set` may be null. */
CR_API cr_status cr_crowd_inspect(cr_context* cr, cr_crowd crowd, cr_entity agent, const char* set,
                                  cr_mind* out);
/* Hands `canvas` each debug shape that the sets draw for it. */
CR_API cr_status cr_crowd_draw(cr_context* cr, cr_crowd crowd, cr_entity agent, cr_canvas_fn canvas,
                               void* user);

/* The host kit: sight, hearing, speech, steering and cover. codelets/host.hpp describes it in full.
 */

/* The host's ground. Each callback is asked a cr_segment, and all but `is_clear` may be null. */
typedef struct cr_level_def {
  uint32_t size;
  int32_t thread_safe;
  cr_query_fn is_clear;    /* a ray cast for the eye: whether nothing solid is on the line */
  cr_query_fn is_passable; /* one for the feet, where there is water or a fence to see over */
  cr_query_fn clear_walk;  /* in place of rays, whether a body can walk it */
  cr_query_fn slide; /* the host's own collisions: answers the cr_vec3 at which that step ends */
  void* user;
  float stride; /* these two are the crowd's */
  cr_vec3 up;
  float radius_strides;  /* of a body */
  float earshot_strides; /* of speech */
} cr_level_def;
CR_API void cr_level_def_init(cr_level_def* def, uint32_t size);

/* Terrain for navigation: a lattice, a stride apart, over the flat box between two corners. */
CR_API cr_status cr_level_survey(cr_context* cr, const cr_level_def* level, const cr_vec3* low,
                                 const cr_vec3* high, cr_terrain* out);

/* A body: an agent's, the player's or anyone else's. */
typedef struct cr_actor {
  uint32_t size;
  cr_entity entity;
  int32_t side; /* 0 or more; those of another side are enemies */
  cr_body body; /* with no health, it is seen as fallen, and the kit removes it from the crowd */
  float reach;
  int32_t is_ranged;
  float magazine; /* share left, 0-1, or -1 if it never reloads */
  int32_t has_spare;
  float sight_strides;
  float view_degrees;
  cr_entity attacking; /* the kit sets this, and CR_TAG_FLEEING, from its commands */
  uint32_t tags;
  cr_vec3 bound; /* the kit's own: the way that it is trying to walk */
} cr_actor;
CR_API void cr_actor_init(cr_actor* out, uint32_t size);

/* Gives the crowd a kit, which answers line_of_sight, clear_walk and hiding_place. */
CR_API cr_status cr_kit_attach(cr_context* cr, cr_crowd crowd, const cr_level_def* level);
/* Tells each agent what it sees and has heard. */
CR_API cr_status cr_kit_sense(cr_context* cr, cr_crowd crowd, const cr_actor* actors,
                              uint32_t count);
/* Carries out moves, looks and speech for that long. It takes the actors of the last cr_kit_sense,
 * in the same order and as they are now, and changes them. */
CR_API cr_status cr_kit_act(cr_context* cr, cr_crowd crowd, cr_actor* actors, uint32_t count,
                            float seconds);
/* What the last cr_kit_act left for the host, such as `attack` and `reload`. */
CR_API cr_status cr_kit_commands(cr_context* cr, cr_crowd crowd, cr_command* out, uint32_t capacity,
                                 uint32_t* count);
/* Adds to what it perceives at the next cr_kit_sense. */
CR_API cr_status cr_kit_tell(cr_context* cr, cr_crowd crowd, cr_entity listener,
                             const cr_percept* percept);
/* A sound that carries `range`, for all but those of `side`, or with -1 for all. */
CR_API cr_status cr_kit_noise(cr_context* cr, cr_crowd crowd, const cr_vec3* position, float range,
                              int32_t side);
/* Takes that share of its health, and lets it know from where. */
CR_API cr_status cr_kit_hurt(cr_context* cr, cr_crowd crowd, cr_actor* victim,
                             const cr_actor* attacker, float share);
/* Whether the target is alive, in reach and in sight. */
CR_API cr_status cr_kit_can_hit(cr_context* cr, cr_crowd crowd, const cr_actor* attacker,
                                const cr_actor* target, int32_t* out);
/* These two are for a host that goes through cr_crowd_commands itself. The velocity that follows
 * `move`, round and apart from the other actors. With a null or zeroed `move`, it only keeps apart.
 */
CR_API cr_status cr_kit_steer(cr_context* cr, cr_crowd crowd, cr_actor* actor,
                              const cr_command* move, float seconds, cr_vec3* out);
/* Gives a `say` to comrades in earshot and a noise to enemies, and reports it done. */
CR_API cr_status cr_kit_relay(cr_context* cr, cr_crowd crowd, const cr_command* say);

/* Observers. coderack/observer.hpp describes each event in full. */

enum {
  CR_EVENT_POSTED, /* of a codelet */
  CR_EVENT_MERGED,
  CR_EVENT_RAN,
  CR_EVENT_FIZZLED,
  CR_EVENT_EVICTED,
  CR_EVENT_PERCEIVED, /* of a percept */
  CR_EVENT_NOTICED,
  CR_EVENT_CONCLUDED,
  CR_EVENT_MISSED,
  CR_EVENT_FORGOTTEN,
  CR_EVENT_DISMISSED, /* of a contest */
  CR_EVENT_WON,
  CR_EVENT_LOST,
  CR_EVENT_BLOCKED,
  CR_EVENT_BEGAN, /* of an intention, once for each of its channels */
  CR_EVENT_ENDED,
  CR_EVENT_TICKED /* an agent's last in each tick */
};

/* What one set's rule did to an option. */
enum { CR_REMARK_SCALED, CR_REMARK_EVALUATED, CR_REMARK_CAPPED, CR_REMARK_VETOED };
typedef struct cr_remark {
  const char* set;
  const char* rule;
  const char* reason; /* of a veto */
  int32_t type;       /* CR_REMARK_* */
  float value;        /* the factor, or else the strength that it left */
} cr_remark;

/* Fields that are not of its type are zero. It lasts until the observer returns. */
typedef struct cr_mind_event {
  uint32_t size;
  int32_t type; /* CR_EVENT_* */
  uint32_t tick;
  cr_entity agent;
  cr_mind mind;    /* TICKED: read-only */
  const char* set; /* a codelet's, as far as `parent` */
  const char* kind;
  cr_payload payload;
  int32_t urgency;
  uint32_t parent;
  uint32_t serial; /* of the codelet, or of the one that took in the percept */
  cr_percept percept;
  cr_intention intention; /* in a contest, the challenger */
  cr_word channel;
  int32_t outcome;        /* ENDED: CR_OUTCOME_* */
  cr_intention incumbent; /* the rest are a contest's */
  float margin;
  uint32_t remark_count, incumbent_remark_count;
  const cr_remark* remarks;
  const cr_remark* incumbent_remarks;
} cr_mind_event;
typedef cr_status (*cr_observer_fn)(cr_context* cr, const cr_mind_event* event, void* user);

/* Hands over each tick's events at its end, in order of agent, beside any trace. Null stops it. */
CR_API cr_status cr_crowd_observe(cr_context* cr, cr_crowd crowd, cr_observer_fn observer,
                                  void* user);

/* Minds: reading. coderack/mind.hpp describes each call in full. */

typedef struct cr_self {
  uint32_t size;
  cr_entity entity;
  cr_body body;
  cr_vec3 up;
  float now;           /* seconds since the crowd's first tick */
  int32_t temperature; /* 0-100 */
  uint32_t squad_size;
  cr_payload payload; /* of the running codelet */
  float stride;       /* the crowd's */
} cr_self;

/* Pass sizeof(cr_self). */
CR_API cr_status cr_mind_self(cr_context* cr, cr_mind mind, cr_self* out, uint32_t size);
CR_API cr_status cr_mind_tunable(cr_context* cr, cr_mind mind, cr_word tunable, float* out);
/* Its own state, or its squad's as of last tick. */
CR_API cr_status cr_mind_state(cr_context* cr, cr_mind mind, cr_word state, void* out,
                               uint32_t bytes);
/* Those of one fact, or all if `fact` is 0: at most 32. */
CR_API cr_status cr_mind_beliefs(cr_context* cr, cr_mind mind, cr_word fact, cr_belief* out,
                                 uint32_t capacity, uint32_t* count);
CR_API cr_status cr_mind_belief(cr_context* cr, cr_mind mind, cr_word fact, cr_entity subject,
                                cr_belief* out);
CR_API cr_status cr_mind_nearest(cr_context* cr, cr_mind mind, cr_word fact, cr_belief* out);
CR_API cr_status cr_mind_latest(cr_context* cr, cr_mind mind, cr_word fact, cr_belief* out);
/* A note on its squad's board. */
CR_API cr_status cr_mind_note(cr_context* cr, cr_mind mind, cr_word fact, cr_entity subject,
                              cr_belief* out);
CR_API cr_status cr_mind_holds(cr_context* cr, cr_mind mind, cr_word word, int32_t* out);
CR_API cr_status cr_mind_activation(cr_context* cr, cr_mind mind, cr_word word, float* out);
CR_API cr_status cr_mind_intention(cr_context* cr, cr_mind mind, cr_word channel,
                                   cr_intention* out);
CR_API cr_status cr_mind_leaning(cr_context* cr, cr_mind mind, cr_word motive, const cr_aim* aim,
                                 float* out);
/* In order of key. */
CR_API cr_status cr_mind_claims(cr_context* cr, cr_mind mind, cr_word role, cr_claim* out,
                                uint32_t capacity, uint32_t* count);
CR_API cr_status cr_mind_own_key(cr_context* cr, cr_mind mind, cr_word role, uint32_t* out);
/* `bytes` is the sizeof a stock query's question, or at most 64 for one of the host's. A flag comes
 * back as the first word of `out`. */
CR_API cr_status cr_mind_ask(cr_context* cr, cr_mind mind, cr_word query, const void* question,
                             uint32_t bytes, cr_payload* out);
/* Whether the host has provided it. */
CR_API cr_status cr_mind_can_ask(cr_context* cr, cr_mind mind, cr_word query, int32_t* out);
/* The memory of its set's service, until the next restore or reload. Outside the service's own
 * callbacks, change only what it has leased to this agent, and only if the mind can be changed. */
CR_API cr_status cr_mind_service(cr_context* cr, cr_mind mind, void** out);
/* Only in a set's draw callback. */
CR_API cr_status cr_mind_draw(cr_context* cr, cr_mind mind, const cr_shape* shape);

/* Minds: changing. Only in a codelet or a motor. An `aim` or `payload` may be null. */

/* Only a contest ends an intention as beaten. */
enum {
  CR_OUTCOME_DONE,
  CR_OUTCOME_FAILED,
  CR_OUTCOME_REFUSED,
  CR_OUTCOME_LAPSED,
  CR_OUTCOME_BEATEN
};

/* In [0, 1), from its own stream. */
CR_API cr_status cr_mind_random(cr_context* cr, cr_mind mind, float* out);
CR_API cr_status cr_mind_set_state(cr_context* cr, cr_mind mind, cr_word state, const void* value,
                                   uint32_t bytes);
CR_API cr_status cr_mind_believe(cr_context* cr, cr_mind mind, const cr_percept* content);
CR_API cr_status cr_mind_forget(cr_context* cr, cr_mind mind, cr_word fact, cr_entity subject);
CR_API cr_status cr_mind_activate(cr_context* cr, cr_mind mind, cr_word word, float level);
/* `strength` counts only for a motive that has no weigh callback. */
CR_API cr_status cr_mind_propose(cr_context* cr, cr_mind mind, cr_word motive, const cr_aim* aim,
                                 float strength);
CR_API cr_status cr_mind_react(cr_context* cr, cr_mind mind, cr_word motive, const cr_aim* aim);
CR_API cr_status cr_mind_finish(cr_context* cr, cr_mind mind, cr_word channel, int32_t outcome);
CR_API cr_status cr_mind_post(cr_context* cr, cr_mind mind, cr_word kind, int32_t urgency,
                              const cr_payload* payload);
CR_API cr_status cr_mind_fizzle(cr_context* cr, cr_mind mind);
/* Heats it for a moment, by that share (0-1) of the scale. */
CR_API cr_status cr_mind_startle(cr_context* cr, cr_mind mind, float amount);
/* These take effect in the Merge phase, strongest first, and may give CR_FULL. */
CR_API cr_status cr_mind_set_squad_state(cr_context* cr, cr_mind mind, cr_word state,
                                         const void* value, uint32_t bytes, float strength);
CR_API cr_status cr_mind_pin(cr_context* cr, cr_mind mind, const cr_percept* content,
                             float strength);
CR_API cr_status cr_mind_tell(cr_context* cr, cr_mind mind, cr_entity listener,
                              const cr_percept* content, float strength);
CR_API cr_status cr_mind_claim(cr_context* cr, cr_mind mind, cr_word role, uint32_t key,
                               float strength);
/* CR_ABSENT unless it and someone at `key` both hold the role. */
CR_API cr_status cr_mind_trade(cr_context* cr, cr_mind mind, cr_word role, uint32_t key,
                               float strength);
CR_API cr_status cr_mind_release(cr_context* cr, cr_mind mind, cr_word role);
/* Asks its set's service. It replaces a waiting request whose first word is the same. */
CR_API cr_status cr_mind_request(cr_context* cr, cr_mind mind, const cr_payload* request,
                                 float strength);
/* The answer comes in a later tick, as the payload of a codelet of kind `reply`. */
CR_API cr_status cr_mind_ask_later(cr_context* cr, cr_mind mind, cr_word query,
                                   const void* question, uint32_t bytes, cr_word reply,
                                   int32_t urgency);

/* Traces, for `coderack view` and `coderack why` */

typedef struct cr_trace_def {
  uint32_t size;
  int32_t tick_rate;
  const char* path;    /* the file is replaced */
  const char* title;   /* may be null */
  cr_vec3 right, down; /* the host's directions that are right and down in a replay */
  /* Above 0, it is a flight recorder: it has no path, and keeps this much for cr_trace_save. */
  float keep_seconds;
  uint32_t keep_bytes; /* at least 1 MB; it keeps fewer seconds if they do not fit */
} cr_trace_def;
CR_API void cr_trace_def_init(cr_trace_def* def, uint32_t size);

typedef struct cr_look_def {
  uint32_t size;
  float radius;
  const char* name; /* these three may be null */
  const char* team;
  const char* kind;
  float sight; /* range; 0 draws no cone */
  float cone;  /* the cosine of half its field of view */
} cr_look_def;
CR_API void cr_look_def_init(cr_look_def* def, uint32_t size);

typedef struct cr_symbol {
  const char* name;
  int32_t symbol;  /* printable ASCII */
  uint32_t colour; /* 0xRRGGBB */
} cr_symbol;

typedef struct cr_map_def {
  uint32_t size;
  uint32_t legend_count;
  const char* rows; /* one symbol for each cell, and a newline between rows */
  const cr_symbol* legend;
  cr_vec3 origin;
  float cell;
} cr_map_def;
CR_API void cr_map_def_init(cr_map_def* def, uint32_t size);

CR_API cr_status cr_trace_create(cr_context* cr, const cr_trace_def* def, cr_trace* out);
/* Has the crowd's thoughts written to the trace, until that is destroyed. 0 stops it. */
CR_API cr_status cr_crowd_trace(cr_context* cr, cr_crowd crowd, cr_trace trace);
enum {
  CR_DETAIL_USUAL = -1, /* makes one agent like the rest again */
  CR_DETAIL_BODIES,
  CR_DETAIL_DECISIONS, /* percepts, contests and intentions too; a flight recorder's at first */
  CR_DETAIL_THOUGHTS   /* every codelet too; a file's at first */
};
/* How much is recorded of one agent, or with 0 of all that have no detail of their own. */
CR_API cr_status cr_trace_detail(cr_context* cr, cr_trace trace, cr_entity agent, int32_t detail);
/* Writes what a flight recorder has as a complete trace, and goes on recording. */
CR_API cr_status cr_trace_save(cr_context* cr, cr_trace trace, const char* path);
/* Something that was changed for this run. */
CR_API cr_status cr_trace_setting(cr_context* cr, cr_trace trace, const char* key,
                                  const char* value);
CR_API cr_status cr_trace_map(cr_context* cr, cr_trace trace, const cr_map_def* def);
CR_API cr_status cr_trace_cell(cr_context* cr, cr_trace trace, uint32_t tick, int32_t column,
                               int32_t row, int32_t symbol);
CR_API cr_status cr_trace_agent(cr_context* cr, cr_trace trace, cr_entity agent,
                                const cr_look_def* def);
/* The truth about one living agent. Call it for each, after moving them. */
CR_API cr_status cr_trace_state(cr_context* cr, cr_trace trace, uint32_t tick, cr_entity agent,
                                const cr_body* body);
CR_API cr_status cr_trace_say(cr_context* cr, cr_trace trace, uint32_t tick, cr_entity agent,
                              const char* text);
/* A mark on the replay's timeline. `agent` may be 0. */
CR_API cr_status cr_trace_mark(cr_context* cr, cr_trace trace, uint32_t tick, cr_entity agent,
                               const char* text);
/* A side's score, whenever it changes. `side` is a team's name, or a lone player's. */
CR_API cr_status cr_trace_score(cr_context* cr, cr_trace trace, uint32_t tick, const char* side,
                                float score);
/* How it ended, in a few words. */
CR_API cr_status cr_trace_outcome(cr_context* cr, cr_trace trace, uint32_t tick, const char* text);
enum {
  CR_PRESENCE_JOINED,
  CR_PRESENCE_FELL,
  CR_PRESENCE_RETURNED,
  CR_PRESENCE_LEFT,
  CR_PRESENCE_FLED
};
/* An agent comes or goes in mid-match. */
CR_API cr_status cr_trace_presence(cr_context* cr, cr_trace trace, uint32_t tick, cr_entity agent,
                                   int32_t change);
/* Replaces the host's own shapes. */
CR_API cr_status cr_trace_shapes(cr_context* cr, cr_trace trace, uint32_t tick,
                                 const cr_shape* shapes, uint32_t count);

/* declarations end */
#ifdef __cplusplus
}
#endif

#endif

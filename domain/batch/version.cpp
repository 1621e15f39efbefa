#include "domain/batch/result_text.hpp"

namespace sim {

std::string_view version() { return CODERACK_VERSION; }

}  // namespace sim

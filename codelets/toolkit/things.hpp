#pragma once

#include "codelets/vocabulary.hpp"

namespace cr::stock {

/// How a fact is defined that a designer's data names and the host reports.
inline constexpr FactDef thing_at_hand{
    .urgency = urgency::pressing - urgency::notch, .memory = 4, .tolerance = 2};

/// More than a lone agent's order, and less than a squad's march.
inline constexpr float usual_need = 0.34F;

}  // namespace cr::stock

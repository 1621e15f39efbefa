#pragma once

#include <codelets/vocabulary.hpp>
#include <coderack/plugin.hpp>

/// The words that the set and its rules share.
namespace medicine {

/// An ally in view who has fallen and can still be saved.
inline constexpr cr::Fact downed{"downed", {.urgency = 55, .memory = 8}};
/// The agent has just got `subject` back on its feet.
inline constexpr cr::Fact saved{"saved", {.event = true, .urgency = 90, .memory = 1}};
/// Kneel by `target` until it stands. It takes both the feet and the hands.
inline constexpr cr::Action revive{"revive", cr::stock::move, cr::stock::weapon};

inline constexpr float arms_length = 1.3F;

std::unique_ptr<cr::plugin::Rules> first_aid();

}  // namespace medicine

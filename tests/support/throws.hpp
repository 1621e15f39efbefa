#pragma once

#include <gmock/gmock.h>

#include <exception>
#include <string>

/// Matches a function that throws with all of these in its message.
template <class... Parts>
auto fails_with(const Parts&... parts) {
  return testing::ThrowsMessage<std::exception>(
      testing::AllOf(testing::_, testing::HasSubstr(parts)...));
}

#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <string>

namespace modweave::test {

/// Runs `property` on `cases` sets of random choices from a fixed seed. It states what must hold with
/// `require`; a failing case is shrunk, and fails the test.
void for_all(int cases, const std::function<void()>& property);

void require(bool holds, const std::string& evidence);

/// A random number from 0 to `count` - 1. Shrinks towards 0.
std::size_t pick(std::size_t count);
std::string pick_text(std::initializer_list<const char*> choices);

}  // namespace modweave::test

#include "support/property.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace modweave::test {

void for_all(int cases, const std::function<void()>& property) {
    rc::detail::TestParams parameters;
    parameters.seed = 20041116;
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter silence;
    const auto result =
        rc::detail::checkProperty(rc::detail::toProperty([&] { property(); }), {}, parameters, silence, {});
    if (result.is<rc::detail::SuccessResult>()) return;
    rc::detail::FailureResult failure;
    ADD_FAILURE() << (result.match(failure) ? failure.description : "the property gave up");
}

void require(bool holds, const std::string& evidence) {
    if (!holds) RC_FAIL(evidence);
}

std::size_t pick(std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
}

std::string pick_text(std::initializer_list<const char*> choices) {
    return choices.begin()[pick(choices.size())];
}

}  // namespace modweave::test

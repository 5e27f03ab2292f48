#pragma once

#include "extender/python/scripts.hpp"

namespace modweave::extender::python {

/// The module that docs/scripts.md describes.
Object make_blse_module(Scripts& scripts);

}  // namespace modweave::extender::python

// Read before a C or C++ solution, so that other compilers accept what the judge's GCC 11 does.
#pragma once

#if defined(__cplusplus)
#include <stdint.h>  // which <iostream> used to bring in
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#endif

// Clang's library includes <math.h> from most headers, and people name their globals y1.
#if defined(GRIDTUI_NO_BESSEL) && __has_include(<__config>)
#define y0 gridtui_y0
#define y1 gridtui_y1
#define yn gridtui_yn
#define j0 gridtui_j0
#define j1 gridtui_j1
#define jn gridtui_jn
#include <math.h>
#undef y0
#undef y1
#undef yn
#undef j0
#undef j1
#undef jn
#endif

// In C, these warnings have since become errors.
#elif defined(__clang__) || __GNUC__ >= 14
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic warning "-Wimplicit-function-declaration"
#pragma GCC diagnostic warning "-Wimplicit-int"
#pragma GCC diagnostic warning "-Wint-conversion"
#pragma GCC diagnostic warning "-Wincompatible-pointer-types"
#pragma GCC diagnostic warning "-Wreturn-mismatch"
#pragma GCC diagnostic warning "-Wreturn-type"
#endif

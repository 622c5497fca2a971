// Exports a C++ function to JavaScript, validating its arguments and converting its result to plain values.
#pragma once

#include <emscripten/bind.h>

#include <array>
#include <tuple>

#include "web/package/binding/input.hpp"
#include "web/package/binding/output.hpp"

namespace leptoscope::package {

template <class Lambda, class Signature = decltype(&Lambda::operator())>
struct Binding;

template <class Lambda, class Returned, class... Parameters>
struct Binding<Lambda, Returned (Lambda::*)(Parameters...) const> {
    using Names = std::array<const char*, sizeof...(Parameters)>;
    static constinit inline Names parameter_names{};

    /// An error is returned for index.ts to throw. Thrown from here, it would skip the destructors.
    static val call([[maybe_unused]] const val& arguments) {
        val error = val::undefined();
        auto values = [&]<std::size_t... index>(std::index_sequence<index...>) {
            return std::tuple<std::decay_t<Parameters>...>{
                read_as<std::decay_t<Parameters>>(Input(arguments[index], parameter_names[index], error))...};
        }(std::index_sequence_for<Parameters...>());
        if (!error.isUndefined()) return error;
        // A callback among the arguments can still fail.
        Output result(std::apply(Lambda(), std::move(values)));
        return error.isUndefined() ? std::move(result.js) : error;
    }
};

/// `define_function("westwood.cellOf", {"position"}, [](Position position) { return convert_to_cell(position); });`
template <class Lambda>
void define_function(const char* name, const typename Binding<Lambda>::Names& parameter_names, Lambda /*function*/) {
    Binding<Lambda>::parameter_names = parameter_names;
    emscripten::function(name, &Binding<Lambda>::call);
}

}  // namespace leptoscope::package

#pragma once

// Reading and patching the game's DLLs. The game's methods take `this` in a register, as a fastcall function
// takes its first argument; the second goes unused.

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace modweave::loader {

template <typename Value>
Value read_at(const void* base, std::size_t offset = 0) {
    Value value;
    std::memcpy(&value, static_cast<const char*>(base) + offset,
                sizeof(Value));  // NOLINT(bugprone-sizeof-expression)
    return value;
}

inline void** slot_of(void* object, std::size_t slot) {
    return read_at<void**>(object) + slot;
}

template <typename Result = void, typename... Arguments>
Result call_slot(void* object, std::size_t slot, Arguments... arguments) {
    return reinterpret_cast<Result(__fastcall*)(void*, void*, Arguments...)>(*slot_of(object, slot))(
        object, nullptr, arguments...);
}

/// False if the memory cannot be made writable.
bool overwrite(void** place, void* value);

class Module {
public:
    /// One that is not loaded is false.
    explicit Module(const char* name = nullptr);

    explicit operator bool() const { return base_ != nullptr; }
    bool operator==(const Module&) const = default;
    char* at(std::uint32_t offset) const { return base_ + offset; }

    /// The Unofficial Patch edits the DLLs in place, so a build is known by these two and not by a hash.
    bool is_build(std::uint32_t timestamp, std::uint32_t image_size) const;
    /// Null if there is none.
    void* find_export(const char* name) const;
    void** find_import(const char* name) const;
    /// The places in its constant data, such as tables of methods, that hold this address.
    std::vector<void**> constants_holding(const void* address) const;

private:
    char* base_ = nullptr;
};

/// A function of ours in the place of one that a DLL imports. Other plugins hook the same imports, and ours
/// must come first, so it may be put in again over one that leads back to it.
template <typename Function>
class ImportHook {
public:
    bool install(const Module& module, const char* name, Function* ours) {
        void** place = module.find_import(name);
        if (place == nullptr || *place == reinterpret_cast<void*>(ours)) return place != nullptr;
        next_ = reinterpret_cast<Function*>(*place);
        if (first_ == nullptr) first_ = next_;
        return overwrite(place, reinterpret_cast<void*>(ours));
    }

    /// Whether this thread has come back through another plugin's hook.
    bool is_nested() const { return depth > 0; }

    template <typename... Arguments>
    auto pass_on(Arguments... arguments) const {
        const auto result = (depth++ > 0 ? first_ : next_)(arguments...);
        --depth;
        return result;
    }

private:
    Function* first_ = nullptr;
    Function* next_ = nullptr;
    // One for each type of function.
    static inline thread_local int depth = 0;
};

}  // namespace modweave::loader

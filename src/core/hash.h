#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace pinhole {

/// A 64-bit fingerprint of state, to tell whether two runs agree. It is not cryptographic.
class Hash {
public:
    /// Numbers, enums and GLM types. Add a struct member by member: its padding is arbitrary.
    template <class... Plain>
        requires(std::is_trivially_copyable_v<Plain> && ...)
    void add(const Plain&... values) {
        (addBytes(std::as_bytes(std::span(&values, 1))), ...);
    }

    void addText(std::string_view text) { addBytes(std::as_bytes(std::span(text))); }

    void addBytes(std::span<const std::byte> bytes) {
        mix(bytes.size());
        for (size_t at = 0; at < bytes.size(); at += sizeof(uint64_t)) {
            uint64_t word = 0;
            const size_t left = bytes.size() - at;
            std::memcpy(&word, &bytes[at], left < sizeof word ? left : sizeof word);
            mix(word);
        }
    }

    [[nodiscard]] uint64_t value() const { return state_; }

    /// Sixteen hexadecimal digits.
    [[nodiscard]] std::string text() const {
        std::string digits;
        for (int shift = 60; shift >= 0; shift -= 4) {
            digits += "0123456789abcdef"[state_ >> shift & 15];
        }
        return digits;
    }

private:
    void mix(uint64_t word) {
        state_ = (state_ ^ word) * 0x9E3779B97F4A7C15; // 2^64 over the golden ratio
        state_ ^= state_ >> 29;
    }

    uint64_t state_ = 1;
};

} // namespace pinhole

package dev.rivet.simulator.memory;

/// Bytes whose use stops the engine first: a device's registers, or a debugger's watchpoint.
///
/// @param accesses `Memory.READ`, `Memory.WRITE` or both
public record Watch(long address, long length, int accesses) {
    public boolean isHitBy(long accessAddress, long accessLength, int access) {
        return (accesses & access) != 0
                && (Long.compareUnsigned(accessAddress - address, length) < 0
                        || Long.compareUnsigned(address - accessAddress, accessLength) < 0);
    }
}

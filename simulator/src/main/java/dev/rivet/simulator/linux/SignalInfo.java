package dev.rivet.simulator.linux;

/// One signal on its way, as `siginfo_t` describes it.
///
/// @param code why it was sent: above 0 from the kernel, else from a program
/// @param value the address at fault for the kernel's, else the sender's value
record SignalInfo(int signal, int code, long value) {
    static final int SIZE = 128;
    static final int FROM_USER = 0;
    static final int FROM_THREAD = -6;
    static final int FROM_KERNEL = 0x80;

    /// Where the union after the three common integers starts.
    static int fieldsOffset(int wordSize) {
        return wordSize == Long.BYTES ? 16 : 12;
    }

    Struct encode(int wordSize) {
        Struct info = new Struct(SIZE, wordSize).u32(signal).u32(0).u32(code);
        info.at(fieldsOffset(wordSize));
        return code > 0
                ? info.word(value)
                : info.u32(ProcessCalls.PROCESS_ID).u32(ProcessCalls.USER_ID).word(value);
    }
}

package dev.rivet.assembler.parse;

import dev.rivet.assembler.object.CodeWriter.Options;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// The bits of recent statements that were one instruction and named no symbol. Most lines that a
/// compiler writes repeat an earlier one, and comparing the text is cheaper than matching it.
final class RecentInstructions {
    private static final int SLOTS = 1 << 13;
    private static final int NO_SLOT = -1;

    /// The bytes of operands that need no second look: none starts a comment, a string or a label.
    private static final boolean[] PLAIN = plainBytes();

    /// `text` is a copy of the mnemonic and its operands.
    record Entry(byte[] text, Options options, int bits) {}

    private final Scanner in;
    private final @Nullable Entry[] entries = new Entry[SLOTS];

    // Of the statement that was last looked for.
    private int slot;
    private int end;

    RecentInstructions(Scanner in) {
        this.in = in;
    }

    private static boolean[] plainBytes() {
        boolean[] table = new boolean[256];
        for (int c = 0; c < 0x80; c++) {
            table[c] = Character.isLetterOrDigit(c) || " \t,()-".indexOf(c) >= 0;
        }
        return table;
    }

    /// From just after a mnemonic, passes the operands if the statement is known.
    @Nullable Entry take(Word mnemonic, Options options) {
        byte[] text = in.text;
        int hash = mnemonic.hash;
        int at = in.at;
        int last = at;
        int c;
        for (; PLAIN[(c = text[at]) & 0xff]; at++) {
            if (c > ' ') {
                hash = 31 * hash + c;
                last = at + 1;
            }
        }
        boolean ended = c == '\n' || c == '#' || (c == '\r' && text[at + 1] == '\n');
        if (!ended || in.words.hidesRegister) {
            slot = NO_SLOT;
            return null;
        }
        slot = (hash ^ hash >>> 13) & (SLOTS - 1);
        end = last;
        Entry entry = entries[slot];
        if (entry == null
                || !isSame(entry.options, options)
                || !Words.spells(entry.text, text, in.statement, last)) {
            return null;
        }
        in.at = at;
        return entry;
    }

    @SuppressWarnings("ReferenceEquality") // equal ISAs that are two objects only cost a match
    private static boolean isSame(Options a, Options b) {
        return a == b || (a.isa() == b.isa() && a.exact() == b.exact());
    }

    /// Keeps the bits of the statement that [#take] did not know, and that has now been read.
    void remember(Options options, int bits) {
        if (slot != NO_SLOT) {
            entries[slot] =
                    new Entry(Arrays.copyOfRange(in.text, in.statement, end), options, bits);
        }
    }
}

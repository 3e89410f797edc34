package dev.rivet.ir.text;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// What each keyword means.
final class Keywords {
    /// LLVM's attributes that have no [Attribute] of their own.
    private static final String OTHER_ATTRIBUTES =
            """
            allocalign allockind allocptr argmemonly builtin convergent \
            coro_elide_safe coro_only_destroy_when_complete dead_on_return dead_on_unwind \
            denormal_fpenv dereferenceable_or_null disable_sanitizer_instrumentation \
            fn_ret_thunk_extern hybrid_patchable immarg inaccessiblemem_or_argmemonly \
            inaccessiblememonly initializes jumptable nocallback nocf_check \
            nocreateundeforpoison nodivergencesource noext nofpclass nooutline noprofile \
            noredzone nosanitize_bounds nosanitize_coverage nosync optdebug optforfuzzing \
            presplitcoroutine sanitize_address sanitize_alloc_token sanitize_hwaddress \
            sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime \
            sanitize_realtime_blocking sanitize_thread sanitize_type skipprofile speculatable \
            speculative_load_hardening swiftasync swiftself writable\
            """;

    private static final Map<String, Attribute> ATTRIBUTES = new HashMap<>(256);
    private static final Map<String, Op> INSTRUCTIONS = new HashMap<>(128);
    private static final Map<String, Predicate> INTEGER_PREDICATES = new HashMap<>();
    private static final Map<String, Predicate> FLOAT_PREDICATES = new HashMap<>();

    static {
        for (Attribute kind : Attribute.values()) {
            if (kind != Attribute.PAIR && kind != Attribute.OTHER && kind != Attribute.STRING) {
                ATTRIBUTES.put(kind.keyword(), kind);
            }
        }
        for (String name : OTHER_ATTRIBUTES.split(" ", -1)) {
            ATTRIBUTES.put(name, Attribute.OTHER);
        }
        for (Op op : Op.values()) {
            if (op.isInstruction()) {
                INSTRUCTIONS.put(op.keyword(), op);
            }
        }
        INSTRUCTIONS.put("ptrtoaddr", Op.PTRTOINT);
        INSTRUCTIONS.put("tail", Op.CALL);
        INSTRUCTIONS.put("musttail", Op.CALL);
        INSTRUCTIONS.put("notail", Op.CALL);
        for (Predicate predicate : Predicate.values()) {
            (predicate.isFloat() ? FLOAT_PREDICATES : INTEGER_PREDICATES)
                    .put(predicate.keyword(), predicate);
        }
    }

    private Keywords() {}

    static void classify(Word word) {
        String text = word.text;
        word.classified = true;
        word.type = type(text);
        word.instruction = INSTRUCTIONS.get(text);
        word.integerPredicate = INTEGER_PREDICATES.get(text);
        word.floatPredicate = FLOAT_PREDICATES.get(text);
        Attribute attribute = ATTRIBUTES.get(text);
        if (attribute != null) {
            word.attribute = new Attributes.Entry(attribute, text, "", null);
        }
        int bit = Flags.KEYWORDS.indexOf(text);
        word.flag = bit >= 0 ? 1 << bit : text.equals("fast") ? Flags.FAST_MATH : 0;
    }

    /// The constant whose name is `keyword` in upper case, if there is one.
    static <E extends Enum<E>> @Nullable E among(E[] constants, String keyword) {
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(keyword)) {
                return keyword.equals(of(constant)) ? constant : null;
            }
        }
        return null;
    }

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static @Nullable Type type(String text) {
        return switch (text) {
            case "void" -> Type.VOID;
            case "label" -> Type.LABEL;
            case "metadata" -> Type.METADATA;
            case "token" -> Type.TOKEN;
            case "half" -> Type.HALF;
            case "bfloat" -> Type.BFLOAT;
            case "float" -> Type.FLOAT;
            case "double" -> Type.DOUBLE;
            case "fp128" -> Type.FP128;
            case "ptr" -> Type.PTR;
            default -> integer(text);
        };
    }

    private static @Nullable Type integer(String text) {
        if (text.charAt(0) != 'i') {
            return null;
        }
        int bits = 0;
        for (int i = 1; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9 || bits > Type.MAX_INTEGER_BITS) {
                return null;
            }
            bits = bits * 10 + digit;
        }
        return bits >= 1 && bits <= Type.MAX_INTEGER_BITS ? Type.integer(bits) : null;
    }
}

package dev.rivet.ir.bitcode;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// A module's attributes. A *group* is those of a function, its result or one parameter; a *list*
/// is the groups of one function or call.
final class AttributeTable {
    /// The keyword of each kind, from number 1.
    private static final String[] KEYWORDS =
            """
            align alwaysinline byval inlinehint inreg minsize naked nest noalias nobuiltin nocapture \
            noduplicate noimplicitfloat noinline nonlazybind noredzone noreturn nounwind optsize \
            readnone readonly returned returns_twice signext alignstack ssp sspreq sspstrong sret \
            sanitize_address sanitize_thread sanitize_memory uwtable zeroext builtin cold optnone \
            inalloca nonnull jumptable dereferenceable dereferenceable_or_null convergent safestack \
            argmemonly swiftself swifterror norecurse inaccessiblememonly \
            inaccessiblemem_or_argmemonly allocsize writeonly speculatable strictfp \
            sanitize_hwaddress nocf_check optforfuzzing shadowcallstack speculative_load_hardening \
            immarg willreturn nofree nosync sanitize_memtag preallocated nomerge \
            null_pointer_is_valid noundef byref mustprogress nocallback hot noprofile vscale_range \
            swiftasync nosanitize_coverage elementtype disable_sanitizer_instrumentation \
            nosanitize_bounds allocalign allocptr allockind presplitcoroutine fn_ret_thunk_extern \
            skipprofile memory nofpclass optdebug writable coro_only_destroy_when_complete \
            dead_on_unwind range sanitize_numerical_stability initializes hybrid_patchable \
            sanitize_realtime sanitize_realtime_blocking coro_elide_safe noext nodivergencesource \
            sanitize_type captures dead_on_return sanitize_alloc_token nocreateundeforpoison\
            """
                    .split(" ", -1);

    // What follows an attribute's form.
    private static final int BARE = 0;
    private static final int NUMBER = 1;
    private static final int KEY = 3;
    private static final int KEY_AND_VALUE = 4;
    private static final int TYPE = 6;
    private static final int RANGE = 7;
    private static final int RANGES = 8;

    private static final long FUNCTION_SLOT = 0xffff_ffffL;
    private static final int MAX_PARAMETERS = 1 << 16;

    /// Lists repeat their groups, so these bound what a list can cost.
    private static final int MAX_GROUP_SIZE = 1 << 12;

    private static final int VECTOR_CONVENTION = 110;

    /// @param slot 0 for the result, and from 1 a parameter
    private record Group(long slot, Attributes attributes) {}

    private final TypeTable types;
    private final Map<String, Attribute> kinds = new HashMap<>();
    private final Map<Long, Group> groups = new HashMap<>();
    private final List<List<Group>> lists = new ArrayList<>(List.of(List.of()));

    AttributeTable(TypeTable types) {
        this.types = types;
        for (Attribute kind : Attribute.values()) {
            kinds.put(kind.keyword(), kind);
        }
    }

    void readGroups(Bitstream in) {
        while (in.nextRecord()) {
            long id = in.take();
            long slot = in.take();
            Attributes set = Attributes.NONE;
            for (int count = 0; in.remaining() > 0; count++) {
                if (count == MAX_GROUP_SIZE) {
                    throw in.refused(
                            "a function or parameter has more than "
                                    + MAX_GROUP_SIZE
                                    + " attributes");
                }
                set = set.with(entry(in));
            }
            groups.put(
                    id,
                    new Group(
                            slot == FUNCTION_SLOT
                                    ? slot
                                    : in.check(slot, MAX_PARAMETERS + 1, "parameter"),
                            set));
        }
    }

    private Attributes.Entry entry(Bitstream in) {
        int form = in.index(RANGES + 1, "attribute form");
        if (form == KEY || form == KEY_AND_VALUE) {
            String key = in.terminatedString();
            return new Attributes.Entry(
                    Attribute.STRING, key, form == KEY ? "" : in.terminatedString(), null);
        }
        long number = in.take();
        if (number < 1 || number > KEYWORDS.length) {
            throw in.refused("the attribute number " + number + " is newer than LLVM 22");
        }
        String name = KEYWORDS[(int) number - 1];
        Attribute kind = kinds.getOrDefault(name, Attribute.OTHER);
        if (form != formOf(name) && !(form == BARE && name.equals("uwtable"))) {
            throw in.damaged("'" + name + "' has the wrong kind of argument");
        }
        String text =
                switch (form) {
                    case NUMBER -> AttributeText.ofNumber(in, name);
                    case RANGE -> AttributeText.ofRange(in);
                    case RANGES -> AttributeText.ofRanges(in);
                    default -> "";
                };
        Type type = form == TYPE ? types.take(in) : null;
        if (kind == Attribute.BYVAL && type != null && !type.isSized()) {
            throw in.damaged("the type " + type + " has no size");
        }
        return new Attributes.Entry(kind, name, text, type);
    }

    private static int formOf(String name) {
        return switch (name) {
            case "align",
                    "alignstack",
                    "dereferenceable",
                    "dereferenceable_or_null",
                    "allocsize",
                    "allockind",
                    "uwtable",
                    "vscale_range",
                    "memory",
                    "nofpclass",
                    "captures" ->
                    NUMBER;
            case "byval", "byref", "sret", "elementtype", "inalloca", "preallocated" -> TYPE;
            case "range" -> RANGE;
            case "initializes" -> RANGES;
            default -> BARE;
        };
    }

    void readLists(Bitstream in) {
        while (in.nextRecord()) {
            var list = new ArrayList<Group>();
            while (in.remaining() > 0) {
                Group group = groups.get(in.take());
                if (group == null) {
                    throw in.damaged("an attribute group is missing");
                }
                list.add(group);
            }
            lists.add(list);
        }
    }

    /// @param list the number of an attribute list
    /// @param count how many parameters or arguments there are
    Signature signature(Bitstream in, Type type, long convention, long list, int count) {
        Attributes function = Attributes.NONE;
        Attributes result = Attributes.NONE;
        var parameters = new ArrayList<Attributes>(count);
        for (int i = 0; i < count; i++) {
            parameters.add(Attributes.NONE);
        }
        List<Group> listed = lists.get(in.check(list, lists.size(), "attribute list"));
        if (listed.size() > count + 2) {
            throw in.damaged("an attribute list is longer than its function's parameters");
        }
        for (Group group : listed) {
            if (group.slot == FUNCTION_SLOT) {
                function = group.attributes;
            } else if (group.slot == 0) {
                result = group.attributes;
            } else {
                parameters.set(in.check(group.slot - 1, count, "parameter"), group.attributes);
            }
        }
        return new Signature(type, convention((int) convention), function, result, parameters);
    }

    private static String convention(int number) {
        return switch (number) {
            case 0 -> Signature.C;
            case 8 -> "fastcc";
            case 9 -> "coldcc";
            case 10 -> "ghccc";
            case 14 -> "preserve_mostcc";
            case 15 -> "preserve_allcc";
            case 16 -> "swiftcc";
            case 18 -> "tailcc";
            case VECTOR_CONVENTION -> "riscv_vector_cc";
            default -> "cc " + number;
        };
    }
}

package dev.rivet.driver.lto;

import dev.rivet.driver.cache.Key;
import dev.rivet.ir.Global.Linkage;
import dev.rivet.ir.link.Role;
import dev.rivet.ir.link.Summary.Entry;
import dev.rivet.ir.link.Summary.Kind;
import dev.rivet.linker.CodeGenerator.Resolution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// Divides a program's units into [Job]s, from their summaries alone.
///
/// Units go into *groups*, each of which becomes an object: one for each unit, or for fat LTO one
/// for each family. A definition is copied if it is live, which is to say reached from what the
/// linker needs. It is exported if the linker or another group needs it, and is otherwise internal.
final class Planner {
    /// A function of at most this many instructions is imported by its callers. The limit shrinks
    /// with each further call from there.
    private static final int IMPORT_LIMIT = 100;

    private static final double IMPORT_DECAY = 0.7;

    private static final int TAG_DIGITS = 16;
    private static final Set<String> BLOCK_FUNCTIONS =
            Set.of("memcpy", "memmove", "memset", "memcmp", "bcmp", "strlen");

    /// A unit in a group.
    private static final class Member {
        final Unit unit;
        final int order;
        final Group group;
        final List<Role> roles;

        Member(Unit unit, int order, Group group) {
            this.unit = unit;
            this.order = order;
            this.group = group;
            roles = omitted(unit);
        }
    }

    private static final class Group {
        final List<Member> members = new ArrayList<>();

        /// The roles in each unit that lends functions, by its order.
        final Map<Integer, List<Role>> imports = new TreeMap<>();
    }

    private record Definition(Member member, int position) {
        Entry entry() {
            return member.unit.entries.get(position);
        }
    }

    private record Call(Definition caller, int limit) {}

    private final Resolution resolution;
    private final List<Member> members = new ArrayList<>();
    private final Map<String, Group> groups = new LinkedHashMap<>();
    private final Map<String, Definition> prevailing = new HashMap<>();
    private final ArrayDeque<Definition> reached = new ArrayDeque<>();

    /// What the units that stay whole define or use, and what inline assembly may name.
    private final Set<String> outside = new HashSet<>();

    private Planner(Resolution resolution) {
        this.resolution = resolution;
    }

    /// @param imports whether thin LTO imports anything, which only helps an optimiser
    static List<Job> plan(List<Unit> units, Resolution resolution, Lto lto, boolean imports) {
        var planner = new Planner(resolution);
        var jobs = new ArrayList<Job>();
        for (Unit unit : units) {
            planner.outside.addAll(unit.assemblyWords);
            if (lto == Lto.NONE || planner.mustStayWhole(unit)) {
                jobs.add(Job.whole(unit));
                unit.standIn.symbols().forEach(symbol -> planner.outside.add(symbol.name()));
            } else {
                planner.add(
                        unit,
                        lto == Lto.FAT ? unit.family : Integer.toString(planner.members.size()));
            }
        }
        planner.findLive();
        for (int k = 0; lto == Lto.THIN && imports && k < planner.members.size(); k++) {
            planner.importInto(planner.members.get(k));
        }
        planner.addJobs(jobs);
        return jobs;
    }

    /// The linker must see each reference to a symbol that it redirects, and an alias needs its own
    /// module's definition even where another prevails.
    private boolean mustStayWhole(Unit unit) {
        boolean whole = unit.family.isEmpty();
        for (Entry entry : unit.entries) {
            whole |= isShared(entry) && resolution.isRedirected(entry.symbol());
            for (int k = 0; entry.kind() == Kind.ALIAS && k < entry.references().length; k++) {
                whole |=
                        isOwn(unit, entry) && !isOwn(unit, unit.entries.get(entry.references()[k]));
            }
        }
        return whole;
    }

    /// Whether it is a definition that takes part in the link.
    private static boolean isShared(Entry entry) {
        return entry.kind() != Kind.DECLARATION
                && entry.kind() != Kind.LIST
                && !entry.linkage().isLocal()
                && entry.linkage() != Linkage.AVAILABLE_EXTERNALLY;
    }

    private boolean isOwn(Unit unit, Entry entry) {
        return entry.linkage().isLocal()
                || (isShared(entry) && resolution.prevails(unit.standIn, entry.symbol()));
    }

    private void add(Unit unit, String groupKey) {
        var member =
                new Member(
                        unit, members.size(), groups.computeIfAbsent(groupKey, _ -> new Group()));
        members.add(member);
        member.group.members.add(member);
        for (int k = 0; k < unit.entries.size(); k++) {
            Entry entry = unit.entries.get(k);
            if (isShared(entry) && isOwn(unit, entry)) {
                prevailing.put(entry.symbol(), new Definition(member, k));
            }
        }
    }

    private void findLive() {
        for (Member member : members) {
            for (int k = 0; k < member.roles.size(); k++) {
                Entry entry = member.unit.entries.get(k);
                boolean isOwn = isOwn(member.unit, entry);
                if (entry.kind() == Kind.LIST
                        || (entry.kind() == Kind.PINNED && entry.linkage().isLocal())) {
                    reach(new Definition(member, k), Role.INTERNAL);
                } else if (isOwn
                        && isShared(entry)
                        && (entry.kind() == Kind.PINNED || isNeededOutside(entry.symbol()))) {
                    reach(new Definition(member, k), Role.EXPORTED);
                }
            }
        }
        while (!reached.isEmpty()) {
            Definition user = reached.remove();
            reachReferences(user, user.member.group);
        }
    }

    private boolean isNeededOutside(String symbol) {
        return outside.contains(symbol)
                || resolution.isNeededOutside(symbol)
                || mayBeCalledByGeneratedCode(symbol);
    }

    /// The back end calls helpers that the IR does not name. For any other that it turns out to
    /// need, the linker asks for everything again.
    private static boolean mayBeCalledByGeneratedCode(String symbol) {
        return BLOCK_FUNCTIONS.contains(symbol) || symbol.startsWith("__");
    }

    /// @param from the group that has the code of `user`
    private void reachReferences(Definition user, Group from) {
        for (int position : user.entry().references()) {
            Definition used = resolve(user.member, position);
            if (used != null) {
                reach(used, used.member.group == from ? Role.INTERNAL : Role.EXPORTED);
            }
            boolean isCopy =
                    user.member.unit.entries.get(position).linkage()
                            == Linkage.AVAILABLE_EXTERNALLY;
            if (isCopy && user.member.group == from) {
                reach(new Definition(user.member, position), Role.IMPORTED);
            }
        }
    }

    /// The definition that a member means by one of its globals, if it is in a group.
    private @Nullable Definition resolve(Member member, int position) {
        Entry entry = member.unit.entries.get(position);
        return entry.linkage().isLocal()
                ? new Definition(member, position)
                : prevailing.get(entry.symbol());
    }

    private void reach(Definition definition, Role role) {
        Role old = definition.member.roles.get(definition.position);
        if (old == Role.OMITTED) {
            reached.add(definition);
        }
        if (old != Role.EXPORTED) {
            definition.member.roles.set(definition.position, role);
        }
    }

    /// Breadth first, so that a function is first met with its highest limit. All that an imported
    /// function refers to is live already, as the function is.
    private void importInto(Member importer) {
        var calls = new ArrayDeque<Call>();
        for (int k = 0; k < importer.roles.size(); k++) {
            if (importer.roles.get(k) != Role.OMITTED) {
                calls.add(new Call(new Definition(importer, k), IMPORT_LIMIT));
            }
        }
        while (!calls.isEmpty()) {
            Call call = calls.remove();
            for (int position : call.caller.entry().callees()) {
                Definition callee = resolve(call.caller.member, position);
                if (callee != null
                        && callee.member != importer
                        && callee.entry().size() <= call.limit
                        && canLend(callee, importer)) {
                    List<Role> lent =
                            importer.group.imports.computeIfAbsent(
                                    callee.member.order, _ -> omitted(callee.member.unit));
                    if (lent.set(callee.position, Role.IMPORTED) == Role.OMITTED) {
                        reachReferences(callee, importer.group);
                        calls.add(new Call(callee, (int) (call.limit * IMPORT_DECAY)));
                    }
                }
            }
        }
    }

    /// A copy of a third module's function may have no definition behind it, so it is not passed
    /// on.
    private static boolean canLend(Definition function, Member importer) {
        boolean can = function.member.unit.family.equals(importer.unit.family);
        for (int position : function.entry().references()) {
            can &=
                    function.member.unit.entries.get(position).linkage()
                            != Linkage.AVAILABLE_EXTERNALLY;
        }
        return can;
    }

    private static List<Role> omitted(Unit unit) {
        return new ArrayList<>(Collections.nCopies(unit.entries.size(), Role.OMITTED));
    }

    private void addJobs(List<Job> jobs) {
        for (Group group : groups.values()) {
            var shares = new ArrayList<Job.Share>();
            for (Member member : group.members) {
                shares.add(new Job.Share(member.unit, member.roles, tag(member), true));
            }
            group.imports.forEach(
                    (order, roles) ->
                            shares.add(
                                    new Job.Share(
                                            members.get(order).unit,
                                            roles,
                                            tag(members.get(order)),
                                            false)));
            jobs.add(new Job(shares));
        }
    }

    /// Only one unit prevails with a symbol. Its first such stays the same when it is edited or
    /// moved, so the names of its promoted locals do too.
    private String tag(Member member) {
        for (Entry entry : member.unit.entries) {
            if (isShared(entry) && isOwn(member.unit, entry)) {
                return new Key().add(entry.symbol()).digest().substring(0, TAG_DIGITS);
            }
        }
        return Integer.toString(member.order);
    }
}

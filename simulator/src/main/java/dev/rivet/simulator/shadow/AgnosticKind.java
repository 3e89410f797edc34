package dev.rivet.simulator.shadow;

/// Why the specification leaves an element's value open.
public enum AgnosticKind {
    TAIL(
            "a tail element",
            "use the tail-undisturbed policy (tu), or read only the first vl elements"),
    INACTIVE(
            "a masked-off element",
            "use the mask-undisturbed policy (mu), or merge under the mask"),
    NOT_LOADED(
            "an element past the shortened vl",
            "read vl after a fault-only-first load, and use only that many elements");

    private final String description;
    private final String hint;

    AgnosticKind(String description, String hint) {
        this.description = description;
        this.hint = hint;
    }

    public String description() {
        return description;
    }

    public String hint() {
        return hint;
    }
}

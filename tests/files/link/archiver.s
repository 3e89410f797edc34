# RUN make: rivet as %s -o %ta.o
# RUN make: rivet as %s -o %tb.o
# RUN make: rivet as %s -o %t-with-a-long-name.o
# RUN make: rivet ar rv %t.a %ta.o %t-with-a-long-name.o
# RUN make: rivet ar -r -v -b ta.o %t.a %tb.o %t-with-a-long-name.o
# RUN make: rivet ar t %t.a
# RUN edit: rivet ar m %t.a tb.o
# RUN edit: rivet ar q %t.a %tb.o
# RUN edit: rivet ar dv %t.a ta.o
# RUN edit: rivet ar s %t.a
# RUN edit: rivet ar t %t.a
# RUN alone: rivet ld -e f %t.a -t -o %t
# RUN text: rivet ar qc %t-text.a %S/inputs/unused.s
# RUN text: rivet ar p %t-text.a unused.s
# RUN text: rivet ar tv %t-text.a
# RUN bad: rivet ar d %t.a absent.o
# RUN bad: rivet ar rt %t.a
# RUN bad: rivet ar rz %t.a
# RUN bad: rivet ar t %ta.o
	.globl	f
f:	ret

# make: a - ta.o
# make: a - t-with-a-long-name.o
# make: rivet ar: creating t.a
# make: a - tb.o
# make: r - t-with-a-long-name.o
# make: tb.o
# make: ta.o
# make: t-with-a-long-name.o

# edit: d - ta.o
# edit: t-with-a-long-name.o
# edit: tb.o
# edit: tb.o

# alone: t.a(t-with-a-long-name.o)

# text: .globl optional
# text: optional:
# text: call never_defined
# text: rw-r--r-- 47 unused.s

# bad: t.a: error: there is no member 'absent.o'
# bad: exit 1
# bad: rivet: error: give exactly one of the operations d, m, p, q, r, s, t and x
# bad: hint: 'rivet ar --help' lists the keys
# bad: exit 1
# bad: rivet: error: unknown or unsupported key 'z'
# bad: hint: 'rivet ar --help' lists the keys
# bad: exit 1
# bad: ta.o: error: not an archive
# bad: exit 1

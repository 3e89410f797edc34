# Each function runs its loop 1,000 times, so its cycles for one trip can be read off.
#   chase:  a load that needs the last one's result as its address: 3 cycles on the U74.
#   skip:   a branch over one instruction, which alternates. Only the U74 never mispredicts it.
#   vector: 4 elements where 16 would fit, which is one beat of the X280's datapath and not two.

# RUN u74:    rivet run -march=rv64gcv --cycles -mtune=sifive-u74 %s
# RUN rocket: rivet run -march=rv64gcv --cycles -mtune=rocket --stats=- %s | grep "(cycles|processor|mispredictions)"
# RUN x280:   rivet run --cycles -mcpu=sifive-x280 %s

    .macro function name
    .type \name, @function
\name:
    li t1, 1000
    .endm
    .macro end name
    addi t1, t1, -1
    bnez t1, 1b
    .size \name, . - \name
    .endm

    .globl _start
_start:
    sd sp, 0(sp)
    mv a0, sp
    function chase
1:  ld a0, 0(a0)
    end chase
    function skip
1:  xori a1, a1, 1
    beqz a1, 2f
    addi a2, a2, 1
2:  end skip
    vsetivli zero, 4, e32, m1, ta, ma
    function vector
1:  vadd.vv v1, v2, v3
    vadd.vv v4, v2, v3
    end vector
    li a0, 0
    li a7, 93
    ecall

# u74: rivet: warning: sifive-u74 has no figures for vadd.vv, vsetivli
# u74: hint: each counts as one cycle; sifive-x280, spacemit-x60 and generic have some
# u74: 11015 cycles estimated on sifive-u74, with 3 branches mispredicted
# u74: cycles share scalar vector instructions IPC function
# u74: 4003 36.3% 4003 0 4501 1.12 skip
# u74: 4003 36.3% 2003 2000 4001 1.00 vector
# u74: 3004 27.3% 3004 0 3001 1.00 chase
# u74: 4 0.0% 3 1 4 1.00 (unknown)
# u74: 1 0.0% 1 0 2 2.00 _start
# u74: 11015 100.0% 9014 2001 11509 1.04 (all 5)

# rocket: "processor": "rocket",
# rocket: "cycles": 13018,
# rocket: "mispredictions": 503,
# rocket: "cycles": 6004,
# rocket: "cycles": 4004,
# rocket: "cycles": 3004,
# rocket: "cycles": 4,
# rocket: "cycles": 2,
# rocket: rivet: warning: rocket has no figures for vadd.vv, vsetivli
# rocket: hint: each counts as one cycle; sifive-x280, spacemit-x60 and generic have some
# rocket: 13018 cycles estimated on rocket, with 503 branches mispredicted
# rocket: cycles share scalar vector instructions IPC function
# rocket: 6004 46.1% 6004 0 4501 0.75 skip
# rocket: 4004 30.8% 2004 2000 4001 1.00 vector
# rocket: 3004 23.1% 3004 0 3001 1.00 chase
# rocket: 4 0.0% 3 1 4 1.00 (unknown)
# rocket: 2 0.0% 2 0 2 1.00 _start
# rocket: 13018 100.0% 11017 2001 11509 0.88 (all 5)

# x280: 12016 cycles estimated on sifive-x280, with 3 branches mispredicted
# x280: cycles share scalar vector instructions IPC function
# x280: 5004 41.6% 2004 3000 4001 0.80 vector
# x280: 4003 33.3% 4003 0 4501 1.12 skip
# x280: 3004 25.0% 3004 0 3001 1.00 chase
# x280: 4 0.0% 3 1 4 1.00 (unknown)
# x280: 1 0.0% 1 0 2 2.00 _start
# x280: 12016 100.0% 9015 3001 11509 0.96 (all 5)

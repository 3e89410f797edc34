; The psABI's mapping of orderings.
; RUN a:     rivet compile -S -march=rv64ia %s -o -
; RUN zacas: rivet compile -S -march=rv64ia_zacas_zabha %s -o - | grep amo
; RUN ztso:  rivet compile -S -march=rv64ia_ztso %s -o - | grep fence|amo

define i32 @accesses(ptr %p) nounwind {
  %a = load atomic i32, ptr %p acquire, align 4
  %b = load atomic i32, ptr %p seq_cst, align 4
  store atomic i32 %a, ptr %p release, align 4
  store atomic i32 %b, ptr %p seq_cst, align 4
  %c = load atomic i32, ptr %p monotonic, align 4
  ret i32 %c
}

define void @fences() nounwind {
  fence acquire
  fence release
  fence acq_rel
  fence seq_cst
  fence syncscope("singlethread") seq_cst
  ret void
}

define i64 @updates(ptr %p, i64 %v, i8 %byte) nounwind {
  %a = atomicrmw sub ptr %p, i64 %v acquire
  %b = atomicrmw umax ptr %p, i64 %a seq_cst
  %c = atomicrmw or ptr %p, i8 %byte release
  %pair = cmpxchg ptr %p, i64 %a, i64 %b acq_rel monotonic
  %old = extractvalue { i64, i1 } %pair, 0
  ret i64 %old
}

; a: accesses:
; a: lw a1, 0(a0)
; a: fence r, rw
; a: fence rw, rw
; a: lw a2, 0(a0)
; a: fence r, rw
; a: fence rw, w
; a: sw a1, 0(a0)
; a: fence rw, w
; a: sw a2, 0(a0)
; a: fence rw, rw
; a: lw a0, 0(a0)
; a: ret
; a: fences:
; a: fence r, rw
; a: fence rw, w
; a: fence.tso
; a: fence rw, rw
; a: ret
; a: updates:
; a: neg a1, a1
; a: amoadd.d.aq a1, a1, (a0)
; a: amomaxu.d.aqrl a3, a1, (a0)
; a: andi a4, a0, 3
; a: slli a5, a4, 3
; a: sub a4, a0, a4
; a: zext.b a2, a2
; a: sllw a2, a2, a5
; a: amoor.w.rl zero, a2, (a4)
; a: .Lretry1:
; a: lr.d.aq a2, (a0)
; a: bne a2, a1, .Ldone1
; a: sc.d.rl a4, a3, (a0)
; a: bnez a4, .Lretry1
; a: .Ldone1:
; a: mv a0, a2
; a: ret

; zacas: .attribute 5, "rv64i2p1_a2p1_zaamo1p0_zabha1p0_zacas1p0_zalrsc1p0"
; zacas: amoadd.d.aq a1, a1, (a0)
; zacas: amomaxu.d.aqrl a3, a1, (a0)
; zacas: amoor.b.rl zero, a2, (a0)
; zacas: amocas.d.aqrl a1, a3, (a0)

; ztso: .attribute 5, "rv64i2p1_a2p1_zaamo1p0_zalrsc1p0_ztso1p0"
; ztso: fence rw, rw
; ztso: fence rw, rw
; ztso: .globl fences
; ztso: .type fences,@function
; ztso: fences:
; ztso: fence rw, rw
; ztso: .size fences, .Lfunc_end1-fences
; ztso: amoadd.d a1, a1, (a0)
; ztso: amomaxu.d a3, a1, (a0)
; ztso: amoor.w zero, a2, (a4)

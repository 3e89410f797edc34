; IR as LLVM 14 spelled it: typed pointers, constant expressions of every kind, and intrinsics that
; have since changed. Each check that fails returns its own number.
target triple = "riscv64-unknown-linux-gnu"

%struct.node = type { %struct.node*, i32, void (%struct.list)* }
%struct.list = type { %struct.node, [2 x %struct.list*] }

@last = global %struct.node { %struct.node* null, i32 7, void (%struct.list)* null }
@first = global %struct.node { %struct.node* @last, i32 5, void (%struct.list)* null }
@text = private unnamed_addr constant [4 x i8] c"abc\00"
@tail = global i8* getelementptr inbounds ([4 x i8], [4 x i8]* @text, i64 0, i64 2)
@same = alias i32, i32* getelementptr inbounds (%struct.node, %struct.node* @last, i32 0, i32 1)
@absent = extern_weak global i32
@lanes = global <4 x i32> <i32 1, i32 2, i32 3, i32 4>

declare void @exit(i32) noreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) argmemonly nounwind
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) argmemonly nounwind
declare void @llvm.memcpy.p0i8.p0i8.i64(i8* noalias nocapture writeonly, i8* noalias nocapture readonly, i64, i1 immarg)
declare void @llvm.dbg.declare(metadata, metadata, metadata) readnone speculatable
declare void @llvm.va_start(i8*)
declare i32 @llvm.flt.rounds()
declare float @llvm.convert.from.fp16.f32(i16)
declare %struct.node* @llvm.launder.invariant.group.p0s_struct.nodes(%struct.node*)
declare <4 x i32> @llvm.masked.load.v4i32.p0v4i32(<4 x i32>*, i32 immarg, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.experimental.vector.reverse.v4i32(<4 x i32>)

define internal void @check(i32 %number, i32 %actual, i32 %expected) {
  %same = icmp eq i32 %actual, %expected
  br i1 %same, label %good, label %bad
bad:
  call void @exit(i32 %number)
  unreachable
good:
  ret void
}

define internal i32 @second(i32 %unused, ...) {
  %list = alloca i8*
  %raw = bitcast i8** %list to i8*
  call void @llvm.va_start(i8* %raw)
  %value = va_arg i8** %list, i32
  ret i32 %value
}

define i32 @main() !dbg !3 {
entry:
  %copy = alloca %struct.node
  %raw = bitcast %struct.node* %copy to i8*
  call void @llvm.lifetime.start.p0i8(i64 24, i8* %raw)
  call void @llvm.dbg.declare(metadata %struct.node* %copy, metadata !4, metadata !DIExpression()), !dbg !5
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 8 %raw, i8* align 8 bitcast (%struct.node* @first to i8*), i64 24, i1 false)
  %clean = call %struct.node* @llvm.launder.invariant.group.p0s_struct.nodes(%struct.node* %copy)
  %link = getelementptr %struct.node, %struct.node* %clean, i64 0, i32 0
  %next = load %struct.node*, %struct.node** %link
  call void @llvm.lifetime.end.p0i8(i64 24, i8* %raw)
  %field = getelementptr %struct.node, %struct.node* %next, i64 0, i32 1
  %seven = load i32, i32* %field
  call void @check(i32 1, i32 %seven, i32 7)
  %aliased = load i32, i32* @same
  call void @check(i32 2, i32 %aliased, i32 7)

  %end = load i8*, i8** @tail
  %letter = load i8, i8* %end
  %wide = zext i8 %letter to i32
  call void @check(i32 3, i32 %wide, i32 99)

  call void @check(i32 4, i32 select (i1 icmp eq (i32* @absent, i32* null), i32 10, i32 20), i32 10)
  call void @check(i32 5, i32 zext (i1 icmp ne (%struct.node* @first, %struct.node* @last) to i32), i32 1)
  call void @check(i32 6, i32 trunc (i64 and (i64 ptrtoint (%struct.node* @last to i64), i64 7) to i32), i32 0)
  %passed = call i32 (i32, ...) bitcast (i32 (i32, ...)* @second to i32 (i32, ...)*)(i32 0, i32 42)
  call void @check(i32 7, i32 %passed, i32 42)

  %mode = call i32 @llvm.flt.rounds()
  call void @check(i32 8, i32 %mode, i32 1)
  %three = call float @llvm.convert.from.fp16.f32(i16 16896)
  %whole = fptosi float %three to i32
  call void @check(i32 9, i32 %whole, i32 3)
  %some = call <4 x i32> @llvm.masked.load.v4i32.p0v4i32(<4 x i32>* @lanes, i32 4, <4 x i1> <i1 0, i1 1, i1 0, i1 1>, <4 x i32> zeroinitializer)
  %back = call <4 x i32> @llvm.experimental.vector.reverse.v4i32(<4 x i32> %some)
  %four = extractelement <4 x i32> %back, i32 0
  call void @check(i32 10, i32 %four, i32 4)

  callbr void asm sideeffect "j ${0:l}", "X"(i8* blockaddress(@main, %jumped))
          to label %fell [label %jumped]
fell:
  ret i32 11
jumped:
  %low = phi i64 [ lshr (i64 ptrtoint (%struct.node* @last to i64), i64 63), %entry ]
  %status = trunc i64 %low to i32
  ret i32 %status
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "old.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "main", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!4 = !DILocalVariable(name: "copy", scope: !3)
!5 = !DILocation(line: 1, scope: !3)

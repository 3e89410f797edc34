; Generated from atomic.c by libc-stubs/generate. Do not edit.
source_filename = "atomic.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

define weak dso_local zeroext i8 @__atomic_load_1(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = load volatile i8, ptr %0, align 1
  ret i8 %3
}

define weak dso_local void @__atomic_store_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  store volatile i8 %1, ptr %0, align 1
  ret void
}

define weak dso_local noundef zeroext i1 @__atomic_compare_exchange_1(ptr noundef %0, ptr noundef captures(none) %1, i8 noundef zeroext %2, i32 noundef signext %3, i32 noundef signext %4) local_unnamed_addr #1 {
  %6 = load volatile i8, ptr %0, align 1
  %7 = load i8, ptr %1, align 1
  %8 = icmp eq i8 %6, %7
  br i1 %8, label %10, label %9

9:
  store i8 %6, ptr %1, align 1
  br label %11

10:
  store volatile i8 %2, ptr %0, align 1
  br label %11

11:
  ret i1 %8
}

define weak dso_local zeroext i8 @__atomic_exchange_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1
  store volatile i8 %1, ptr %0, align 1
  ret i8 %4
}

define weak dso_local zeroext i8 @__atomic_fetch_add_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1
  %5 = add i8 %4, %1
  store volatile i8 %5, ptr %0, align 1
  ret i8 %4
}

define weak dso_local zeroext i8 @__atomic_fetch_sub_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1
  %5 = sub i8 %4, %1
  store volatile i8 %5, ptr %0, align 1
  ret i8 %4
}

define weak dso_local zeroext i8 @__atomic_fetch_and_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1
  %5 = and i8 %4, %1
  store volatile i8 %5, ptr %0, align 1
  ret i8 %4
}

define weak dso_local zeroext i8 @__atomic_fetch_or_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1
  %5 = or i8 %4, %1
  store volatile i8 %5, ptr %0, align 1
  ret i8 %4
}

define weak dso_local zeroext i8 @__atomic_fetch_xor_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1
  %5 = xor i8 %4, %1
  store volatile i8 %5, ptr %0, align 1
  ret i8 %4
}

define weak dso_local zeroext i8 @__atomic_fetch_nand_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1
  %5 = and i8 %4, %1
  %6 = xor i8 %5, -1
  store volatile i8 %6, ptr %0, align 1
  ret i8 %4
}

define weak dso_local zeroext i16 @__atomic_load_2(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = load volatile i16, ptr %0, align 2
  ret i16 %3
}

define weak dso_local void @__atomic_store_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  store volatile i16 %1, ptr %0, align 2
  ret void
}

define weak dso_local noundef zeroext i1 @__atomic_compare_exchange_2(ptr noundef %0, ptr noundef captures(none) %1, i16 noundef zeroext %2, i32 noundef signext %3, i32 noundef signext %4) local_unnamed_addr #1 {
  %6 = load volatile i16, ptr %0, align 2
  %7 = load i16, ptr %1, align 2
  %8 = icmp eq i16 %6, %7
  br i1 %8, label %10, label %9

9:
  store i16 %6, ptr %1, align 2
  br label %11

10:
  store volatile i16 %2, ptr %0, align 2
  br label %11

11:
  ret i1 %8
}

define weak dso_local zeroext i16 @__atomic_exchange_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2
  store volatile i16 %1, ptr %0, align 2
  ret i16 %4
}

define weak dso_local zeroext i16 @__atomic_fetch_add_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2
  %5 = add i16 %4, %1
  store volatile i16 %5, ptr %0, align 2
  ret i16 %4
}

define weak dso_local zeroext i16 @__atomic_fetch_sub_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2
  %5 = sub i16 %4, %1
  store volatile i16 %5, ptr %0, align 2
  ret i16 %4
}

define weak dso_local zeroext i16 @__atomic_fetch_and_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2
  %5 = and i16 %4, %1
  store volatile i16 %5, ptr %0, align 2
  ret i16 %4
}

define weak dso_local zeroext i16 @__atomic_fetch_or_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2
  %5 = or i16 %4, %1
  store volatile i16 %5, ptr %0, align 2
  ret i16 %4
}

define weak dso_local zeroext i16 @__atomic_fetch_xor_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2
  %5 = xor i16 %4, %1
  store volatile i16 %5, ptr %0, align 2
  ret i16 %4
}

define weak dso_local zeroext i16 @__atomic_fetch_nand_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2
  %5 = and i16 %4, %1
  %6 = xor i16 %5, -1
  store volatile i16 %6, ptr %0, align 2
  ret i16 %4
}

define weak dso_local signext i32 @__atomic_load_4(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = load volatile i32, ptr %0, align 4
  ret i32 %3
}

define weak dso_local void @__atomic_store_4(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  store volatile i32 %1, ptr %0, align 4
  ret void
}

define weak dso_local noundef zeroext i1 @__atomic_compare_exchange_4(ptr noundef %0, ptr noundef captures(none) %1, i32 noundef signext %2, i32 noundef signext %3, i32 noundef signext %4) local_unnamed_addr #1 {
  %6 = load volatile i32, ptr %0, align 4
  %7 = load i32, ptr %1, align 4
  %8 = icmp eq i32 %6, %7
  br i1 %8, label %10, label %9

9:
  store i32 %6, ptr %1, align 4
  br label %11

10:
  store volatile i32 %2, ptr %0, align 4
  br label %11

11:
  ret i1 %8
}

define weak dso_local signext i32 @__atomic_exchange_4(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4
  store volatile i32 %1, ptr %0, align 4
  ret i32 %4
}

define weak dso_local signext i32 @__atomic_fetch_add_4(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4
  %5 = add i32 %4, %1
  store volatile i32 %5, ptr %0, align 4
  ret i32 %4
}

define weak dso_local signext i32 @__atomic_fetch_sub_4(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4
  %5 = sub i32 %4, %1
  store volatile i32 %5, ptr %0, align 4
  ret i32 %4
}

define weak dso_local signext i32 @__atomic_fetch_and_4(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4
  %5 = and i32 %4, %1
  store volatile i32 %5, ptr %0, align 4
  ret i32 %4
}

define weak dso_local signext i32 @__atomic_fetch_or_4(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4
  %5 = or i32 %4, %1
  store volatile i32 %5, ptr %0, align 4
  ret i32 %4
}

define weak dso_local signext i32 @__atomic_fetch_xor_4(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4
  %5 = xor i32 %4, %1
  store volatile i32 %5, ptr %0, align 4
  ret i32 %4
}

define weak dso_local signext i32 @__atomic_fetch_nand_4(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4
  %5 = and i32 %4, %1
  %6 = xor i32 %5, -1
  store volatile i32 %6, ptr %0, align 4
  ret i32 %4
}

define weak dso_local i64 @__atomic_load_8(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = load volatile i64, ptr %0, align 8
  ret i64 %3
}

define weak dso_local void @__atomic_store_8(ptr noundef %0, i64 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  store volatile i64 %1, ptr %0, align 8
  ret void
}

define weak dso_local noundef zeroext i1 @__atomic_compare_exchange_8(ptr noundef %0, ptr noundef captures(none) %1, i64 noundef %2, i32 noundef signext %3, i32 noundef signext %4) local_unnamed_addr #1 {
  %6 = load volatile i64, ptr %0, align 8
  %7 = load i64, ptr %1, align 8
  %8 = icmp eq i64 %6, %7
  br i1 %8, label %10, label %9

9:
  store i64 %6, ptr %1, align 8
  br label %11

10:
  store volatile i64 %2, ptr %0, align 8
  br label %11

11:
  ret i1 %8
}

define weak dso_local i64 @__atomic_exchange_8(ptr noundef %0, i64 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8
  store volatile i64 %1, ptr %0, align 8
  ret i64 %4
}

define weak dso_local i64 @__atomic_fetch_add_8(ptr noundef %0, i64 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8
  %5 = add i64 %4, %1
  store volatile i64 %5, ptr %0, align 8
  ret i64 %4
}

define weak dso_local i64 @__atomic_fetch_sub_8(ptr noundef %0, i64 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8
  %5 = sub i64 %4, %1
  store volatile i64 %5, ptr %0, align 8
  ret i64 %4
}

define weak dso_local i64 @__atomic_fetch_and_8(ptr noundef %0, i64 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8
  %5 = and i64 %4, %1
  store volatile i64 %5, ptr %0, align 8
  ret i64 %4
}

define weak dso_local i64 @__atomic_fetch_or_8(ptr noundef %0, i64 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8
  %5 = or i64 %4, %1
  store volatile i64 %5, ptr %0, align 8
  ret i64 %4
}

define weak dso_local i64 @__atomic_fetch_xor_8(ptr noundef %0, i64 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8
  %5 = xor i64 %4, %1
  store volatile i64 %5, ptr %0, align 8
  ret i64 %4
}

define weak dso_local i64 @__atomic_fetch_nand_8(ptr noundef %0, i64 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8
  %5 = and i64 %4, %1
  %6 = xor i64 %5, -1
  store volatile i64 %6, ptr %0, align 8
  ret i64 %4
}

define weak dso_local i128 @__atomic_load_16(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = load volatile i128, ptr %0, align 16
  ret i128 %3
}

define weak dso_local void @__atomic_store_16(ptr noundef %0, i128 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  store volatile i128 %1, ptr %0, align 16
  ret void
}

define weak dso_local noundef zeroext i1 @__atomic_compare_exchange_16(ptr noundef %0, ptr noundef captures(none) %1, i128 noundef %2, i32 noundef signext %3, i32 noundef signext %4) local_unnamed_addr #1 {
  %6 = load volatile i128, ptr %0, align 16
  %7 = load i128, ptr %1, align 16
  %8 = icmp eq i128 %6, %7
  br i1 %8, label %10, label %9

9:
  store i128 %6, ptr %1, align 16
  br label %11

10:
  store volatile i128 %2, ptr %0, align 16
  br label %11

11:
  ret i1 %8
}

define weak dso_local i128 @__atomic_exchange_16(ptr noundef %0, i128 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i128, ptr %0, align 16
  store volatile i128 %1, ptr %0, align 16
  ret i128 %4
}

define weak dso_local i128 @__atomic_fetch_add_16(ptr noundef %0, i128 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i128, ptr %0, align 16
  %5 = add i128 %4, %1
  store volatile i128 %5, ptr %0, align 16
  ret i128 %4
}

define weak dso_local i128 @__atomic_fetch_sub_16(ptr noundef %0, i128 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i128, ptr %0, align 16
  %5 = sub i128 %4, %1
  store volatile i128 %5, ptr %0, align 16
  ret i128 %4
}

define weak dso_local i128 @__atomic_fetch_and_16(ptr noundef %0, i128 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i128, ptr %0, align 16
  %5 = and i128 %4, %1
  store volatile i128 %5, ptr %0, align 16
  ret i128 %4
}

define weak dso_local i128 @__atomic_fetch_or_16(ptr noundef %0, i128 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i128, ptr %0, align 16
  %5 = or i128 %4, %1
  store volatile i128 %5, ptr %0, align 16
  ret i128 %4
}

define weak dso_local i128 @__atomic_fetch_xor_16(ptr noundef %0, i128 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i128, ptr %0, align 16
  %5 = xor i128 %4, %1
  store volatile i128 %5, ptr %0, align 16
  ret i128 %4
}

define weak dso_local i128 @__atomic_fetch_nand_16(ptr noundef %0, i128 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = load volatile i128, ptr %0, align 16
  %5 = and i128 %4, %1
  %6 = xor i128 %5, -1
  store volatile i128 %6, ptr %0, align 16
  ret i128 %4
}

define weak dso_local void @__atomic_load(i64 noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef signext %3) local_unnamed_addr #2 {
  %5 = tail call ptr @memcpy(ptr noundef %2, ptr noundef %1, i64 noundef %0) #6
  ret void
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #3

define weak dso_local void @__atomic_store(i64 noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef signext %3) local_unnamed_addr #2 {
  %5 = tail call ptr @memcpy(ptr noundef %1, ptr noundef %2, i64 noundef %0) #6
  ret void
}

define weak dso_local noundef zeroext i1 @__atomic_is_lock_free(i64 noundef %0, ptr noundef readnone captures(none) %1) local_unnamed_addr #4 {
  %3 = icmp ult i64 %0, 9
  ret i1 %3
}

define weak dso_local void @__atomic_exchange(i64 noundef %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef writeonly captures(none) %3, i32 noundef signext %4) local_unnamed_addr #5 {
  %6 = icmp eq i64 %0, 0
  br i1 %6, label %7, label %8

7:
  ret void

8:
  %9 = phi i64 [ %15, %8 ], [ 0, %5 ]
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 %9
  %11 = load i8, ptr %10, align 1
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 %9
  %13 = load i8, ptr %12, align 1
  store i8 %13, ptr %10, align 1
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 %9
  store i8 %11, ptr %14, align 1
  %15 = add nuw i64 %9, 1
  %16 = icmp eq i64 %15, %0
  br i1 %16, label %7, label %8
}

define weak dso_local noundef zeroext i1 @__atomic_compare_exchange(i64 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef signext %4, i32 noundef signext %5) local_unnamed_addr #2 {
  %7 = tail call signext i32 @memcmp(ptr noundef %1, ptr noundef %2, i64 noundef %0) #6
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %11, label %9

9:
  %10 = tail call ptr @memcpy(ptr noundef %2, ptr noundef %1, i64 noundef %0) #6
  br label %13

11:
  %12 = tail call ptr @memcpy(ptr noundef %1, ptr noundef %3, i64 noundef %0) #6
  br label %13

13:
  ret i1 %8
}

declare dso_local signext i32 @memcmp(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #3

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noimplicitfloat norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nobuiltin noimplicitfloat nounwind "no-builtins" }


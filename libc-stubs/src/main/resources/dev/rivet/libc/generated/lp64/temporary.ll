; Generated from temporary.c by libc-stubs/generate. Do not edit.
source_filename = "temporary.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-unknown-elf"

@mkstemp.next = internal unnamed_addr global i32 0, align 4
@.str = private unnamed_addr constant [7 x i8] c"XXXXXX\00", align 1
@tmpnam.kept = internal global [20 x i8] zeroinitializer, align 1
@.str.1 = private unnamed_addr constant [3 x i8] c"w+\00", align 1
@.str.2 = private unnamed_addr constant [16 x i8] c"/tmp/fileXXXXXX\00", align 1

define weak dso_local signext i32 @mkstemp(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @strlen(ptr noundef %0) #3
  %3 = icmp ult i64 %2, 6
  br i1 %3, label %9, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  %6 = getelementptr inbounds i8, ptr %5, i64 -6
  %7 = tail call signext i32 @strcmp(ptr noundef nonnull %6, ptr noundef nonnull @.str) #3
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %11, label %9

9:
  %10 = tail call ptr @__errno_location() #3
  store i32 22, ptr %10, align 4
  br label %32

11:
  %12 = load i32, ptr @mkstemp.next, align 4
  %13 = add i32 %12, 1
  store i32 %13, ptr @mkstemp.next, align 4
  br label %17

14:
  %15 = tail call signext i32 (ptr, i32, ...) @open(ptr noundef nonnull %0, i32 noundef signext 194, i32 noundef signext 384) #3
  %16 = icmp sgt i32 %15, -1
  br i1 %16, label %32, label %28

17:
  %18 = phi i64 [ 1, %11 ], [ %25, %17 ]
  %19 = phi i32 [ %12, %11 ], [ %26, %17 ]
  %20 = trunc i32 %19 to i8
  %21 = and i8 %20, 15
  %22 = add nuw nsw i8 %21, 97
  %23 = sub i64 %2, %18
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 %23
  store i8 %22, ptr %24, align 1
  %25 = add nuw nsw i64 %18, 1
  %26 = lshr i32 %19, 4
  %27 = icmp eq i64 %25, 7
  br i1 %27, label %14, label %17

28:
  %29 = tail call ptr @__errno_location() #3
  %30 = load i32, ptr %29, align 4
  %31 = icmp eq i32 %30, 17
  br i1 %31, label %11, label %32

32:
  %33 = phi i32 [ -1, %9 ], [ %15, %28 ], [ %15, %14 ]
  ret i32 %33
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local i64 @strlen(ptr noundef) local_unnamed_addr #2

declare dso_local signext i32 @strcmp(ptr noundef, ptr noundef) local_unnamed_addr #2

declare dso_local ptr @__errno_location() local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local signext i32 @open(ptr noundef, i32 noundef signext, ...) local_unnamed_addr #2

define weak dso_local noundef ptr @tmpnam(ptr noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq ptr %0, null
  %3 = select i1 %2, ptr @tmpnam.kept, ptr %0
  %4 = tail call ptr @strcpy(ptr noundef nonnull %3, ptr noundef nonnull @.str.2) #3
  %5 = tail call signext i32 @mkstemp(ptr noundef %4) #4
  %6 = icmp sgt i32 %5, -1
  br i1 %6, label %7, label %10

7:
  %8 = tail call signext i32 @unlink(ptr noundef nonnull %3) #3
  %9 = tail call signext i32 @close(i32 noundef signext %5) #3
  br label %10

10:
  %11 = phi ptr [ %3, %7 ], [ null, %1 ]
  ret ptr %11
}

declare dso_local signext i32 @close(i32 noundef signext) local_unnamed_addr #2

define weak dso_local ptr @tmpfile() local_unnamed_addr #0 {
  %1 = alloca [20 x i8], align 1
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #5
  %2 = call ptr @strcpy(ptr noundef nonnull %1, ptr noundef nonnull @.str.2) #3
  %3 = call signext i32 @mkstemp(ptr noundef %2) #4
  %4 = icmp sgt i32 %3, -1
  br i1 %4, label %5, label %8

5:
  %6 = call signext i32 @unlink(ptr noundef nonnull %1) #3
  %7 = call ptr @fdopen(i32 noundef signext %3, ptr noundef nonnull @.str.1) #3
  br label %8

8:
  %9 = phi ptr [ %7, %5 ], [ null, %0 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #5
  ret ptr %9
}

declare dso_local ptr @fdopen(i32 noundef signext, ptr noundef) local_unnamed_addr #2

declare dso_local ptr @strcpy(ptr noundef, ptr noundef) local_unnamed_addr #2

declare dso_local signext i32 @unlink(ptr noundef) local_unnamed_addr #2

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #4 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #5 = { nounwind }


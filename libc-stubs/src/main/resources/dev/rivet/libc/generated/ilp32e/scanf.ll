; Generated from scanf.c by libc-stubs/generate. Do not edit.
source_filename = "scanf.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

%struct.source = type { ptr, ptr, i32, i32, [1024 x i8], i32 }

@stdin = external dso_local local_unnamed_addr global ptr, align 4
@.str = private unnamed_addr constant [3 x i8] c"nf\00", align 1
@.str.1 = private unnamed_addr constant [5 x i8] c"nity\00", align 1
@.str.2 = private unnamed_addr constant [3 x i8] c"an\00", align 1

@__isoc99_scanf = weak dso_local alias i32 (ptr, ...), ptr @scanf
@__isoc23_scanf = weak dso_local alias i32 (ptr, ...), ptr @scanf
@__isoc99_fscanf = weak dso_local alias i32 (ptr, ptr, ...), ptr @fscanf
@__isoc23_fscanf = weak dso_local alias i32 (ptr, ptr, ...), ptr @fscanf
@__isoc99_sscanf = weak dso_local alias i32 (ptr, ptr, ...), ptr @sscanf
@__isoc23_sscanf = weak dso_local alias i32 (ptr, ptr, ...), ptr @sscanf
@__isoc99_vscanf = weak dso_local alias i32 (ptr, ptr), ptr @vscanf
@__isoc23_vscanf = weak dso_local alias i32 (ptr, ptr), ptr @vscanf
@__isoc99_vfscanf = weak dso_local alias i32 (ptr, ptr, ptr), ptr @vfscanf
@__isoc23_vfscanf = weak dso_local alias i32 (ptr, ptr, ptr), ptr @vfscanf
@__isoc99_vsscanf = weak dso_local alias i32 (ptr, ptr, ptr), ptr @vsscanf
@__isoc23_vsscanf = weak dso_local alias i32 (ptr, ptr, ptr), ptr @vsscanf

define weak dso_local i32 @vfscanf(ptr noundef %0, ptr noundef readonly captures(address) %1, ptr noundef readonly captures(none) %2) #0 {
  %4 = tail call fastcc i32 @scan_from(ptr noundef %0, ptr noundef null, ptr noundef %1, ptr noundef %2) #4
  ret i32 %4
}

define internal fastcc i32 @scan_from(ptr noundef %0, ptr noundef %1, ptr noundef readonly captures(address) %2, ptr noundef readonly captures(none) %3) unnamed_addr #0 {
  %5 = alloca [256 x i8], align 1
  %6 = alloca %struct.source, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #5
  store ptr %0, ptr %6, align 4
  %7 = getelementptr inbounds nuw i8, ptr %6, i32 4
  store ptr %1, ptr %7, align 4
  %8 = getelementptr inbounds nuw i8, ptr %6, i32 8
  store i32 0, ptr %8, align 4
  %9 = load i8, ptr %2, align 1
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %485, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %6, i32 12
  %13 = getelementptr inbounds nuw i8, ptr %6, i32 1040
  %14 = getelementptr inbounds nuw i8, ptr %6, i32 16
  br label %15

15:
  %16 = phi i8 [ %9, %11 ], [ %480, %477 ]
  %17 = phi ptr [ %3, %11 ], [ %161, %477 ]
  %18 = phi i32 [ 0, %11 ], [ %479, %477 ]
  %19 = phi ptr [ %2, %11 ], [ %478, %477 ]
  br label %20

20:
  %21 = phi i8 [ %16, %15 ], [ %61, %59 ]
  %22 = phi ptr [ %19, %15 ], [ %60, %59 ]
  %23 = getelementptr inbounds nuw i8, ptr %22, i32 1
  store i32 -1, ptr %12, align 4
  store i32 0, ptr %13, align 4
  %24 = zext i8 %21 to i32
  %25 = call i32 @isspace(i32 noundef %24) #6
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %63, label %27

27:
  %28 = load i32, ptr %12, align 4
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %45, label %30

30:
  %31 = load ptr, ptr %6, align 4
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %41

33:
  %34 = load ptr, ptr %7, align 4
  %35 = load i32, ptr %8, align 4
  %36 = getelementptr inbounds nuw i8, ptr %34, i32 %35
  %37 = load i8, ptr %36, align 1
  %38 = zext i8 %37 to i32
  %39 = icmp eq i8 %37, 0
  %40 = select i1 %39, i32 -1, i32 %38
  br label %45

41:
  %42 = call i32 @fgetc(ptr noundef nonnull %31) #6
  %43 = load ptr, ptr %6, align 4
  %44 = call i32 @ungetc(i32 noundef %42, ptr noundef %43) #6
  br label %45

45:
  %46 = phi i32 [ %44, %41 ], [ %40, %33 ], [ -1, %27 ]
  %47 = call i32 @isspace(i32 noundef %46) #6
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %59, label %49

49:
  %50 = load i32, ptr %12, align 4
  %51 = add i32 %50, -1
  store i32 %51, ptr %12, align 4
  %52 = load i32, ptr %8, align 4
  %53 = add i32 %52, 1
  store i32 %53, ptr %8, align 4
  %54 = load ptr, ptr %6, align 4
  %55 = icmp eq ptr %54, null
  br i1 %55, label %58, label %56

56:
  %57 = call i32 @fgetc(ptr noundef nonnull %54) #6
  br label %58

58:
  br label %27

59:
  %60 = phi ptr [ %102, %150 ], [ %102, %143 ], [ %23, %45 ]
  %61 = load i8, ptr %60, align 1
  %62 = icmp eq i8 %61, 0
  br i1 %62, label %485, label %20

63:
  %64 = icmp eq i8 %21, 37
  br i1 %64, label %65, label %101

65:
  %66 = load i8, ptr %23, align 1
  switch i8 %66, label %155 [
    i8 37, label %67
    i8 42, label %152
  ]

67:
  %68 = load i32, ptr %12, align 4
  %69 = icmp eq i32 %68, 0
  br i1 %69, label %85, label %70

70:
  %71 = load ptr, ptr %6, align 4
  %72 = icmp eq ptr %71, null
  br i1 %72, label %73, label %81

73:
  %74 = load ptr, ptr %7, align 4
  %75 = load i32, ptr %8, align 4
  %76 = getelementptr inbounds nuw i8, ptr %74, i32 %75
  %77 = load i8, ptr %76, align 1
  %78 = zext i8 %77 to i32
  %79 = icmp eq i8 %77, 0
  %80 = select i1 %79, i32 -1, i32 %78
  br label %85

81:
  %82 = call i32 @fgetc(ptr noundef nonnull %71) #6
  %83 = load ptr, ptr %6, align 4
  %84 = call i32 @ungetc(i32 noundef %82, ptr noundef %83) #6
  br label %85

85:
  %86 = phi i32 [ %84, %81 ], [ %80, %73 ], [ -1, %67 ]
  %87 = call i32 @isspace(i32 noundef %86) #6
  %88 = icmp eq i32 %87, 0
  br i1 %88, label %99, label %89

89:
  %90 = load i32, ptr %12, align 4
  %91 = add i32 %90, -1
  store i32 %91, ptr %12, align 4
  %92 = load i32, ptr %8, align 4
  %93 = add i32 %92, 1
  store i32 %93, ptr %8, align 4
  %94 = load ptr, ptr %6, align 4
  %95 = icmp eq ptr %94, null
  br i1 %95, label %98, label %96

96:
  %97 = call i32 @fgetc(ptr noundef nonnull %94) #6
  br label %98

98:
  br label %67

99:
  %100 = getelementptr inbounds nuw i8, ptr %22, i32 2
  br label %101

101:
  %102 = phi ptr [ %23, %63 ], [ %100, %99 ]
  %103 = load i32, ptr %12, align 4
  %104 = icmp eq i32 %103, 0
  br i1 %104, label %123, label %105

105:
  %106 = load ptr, ptr %6, align 4
  %107 = icmp eq ptr %106, null
  br i1 %107, label %108, label %116

108:
  %109 = load ptr, ptr %7, align 4
  %110 = load i32, ptr %8, align 4
  %111 = getelementptr inbounds nuw i8, ptr %109, i32 %110
  %112 = load i8, ptr %111, align 1
  %113 = zext i8 %112 to i32
  %114 = icmp eq i8 %112, 0
  %115 = select i1 %114, i32 -1, i32 %113
  br label %120

116:
  %117 = call i32 @fgetc(ptr noundef nonnull %106) #6
  %118 = load ptr, ptr %6, align 4
  %119 = call i32 @ungetc(i32 noundef %117, ptr noundef %118) #6
  br label %120

120:
  %121 = phi i32 [ %119, %116 ], [ %115, %108 ]
  %122 = icmp eq i32 %121, %24
  br i1 %122, label %143, label %123

123:
  %124 = icmp eq i32 %18, 0
  br i1 %124, label %125, label %142

125:
  %126 = load i32, ptr %12, align 4
  %127 = icmp eq i32 %126, 0
  br i1 %127, label %485, label %128

128:
  %129 = load ptr, ptr %6, align 4
  %130 = icmp eq ptr %129, null
  br i1 %130, label %131, label %137

131:
  %132 = load ptr, ptr %7, align 4
  %133 = load i32, ptr %8, align 4
  %134 = getelementptr inbounds nuw i8, ptr %132, i32 %133
  %135 = load i8, ptr %134, align 1
  %136 = icmp eq i8 %135, 0
  br i1 %136, label %485, label %142

137:
  %138 = call i32 @fgetc(ptr noundef nonnull %129) #6
  %139 = load ptr, ptr %6, align 4
  %140 = call i32 @ungetc(i32 noundef %138, ptr noundef %139) #6
  %141 = icmp eq i32 %140, -1
  br i1 %141, label %485, label %142

142:
  br label %485

143:
  %144 = load i32, ptr %12, align 4
  %145 = add i32 %144, -1
  store i32 %145, ptr %12, align 4
  %146 = load i32, ptr %8, align 4
  %147 = add i32 %146, 1
  store i32 %147, ptr %8, align 4
  %148 = load ptr, ptr %6, align 4
  %149 = icmp eq ptr %148, null
  br i1 %149, label %59, label %150

150:
  %151 = call i32 @fgetc(ptr noundef nonnull %148) #6
  br label %59

152:
  %153 = getelementptr inbounds nuw i8, ptr %22, i32 2
  %154 = load i8, ptr %153, align 1
  br label %158

155:
  %156 = getelementptr inbounds nuw i8, ptr %17, i32 4
  %157 = load ptr, ptr %17, align 4
  br label %158

158:
  %159 = phi i8 [ %66, %155 ], [ %154, %152 ]
  %160 = phi ptr [ %23, %155 ], [ %153, %152 ]
  %161 = phi ptr [ %156, %155 ], [ %17, %152 ]
  %162 = phi ptr [ %157, %155 ], [ null, %152 ]
  %163 = add i8 %159, -48
  %164 = icmp ult i8 %163, 10
  br i1 %164, label %165, label %179

165:
  %166 = phi i8 [ %174, %165 ], [ %159, %158 ]
  %167 = phi i32 [ %173, %165 ], [ 0, %158 ]
  %168 = phi ptr [ %170, %165 ], [ %160, %158 ]
  %169 = mul i32 %167, 10
  %170 = getelementptr inbounds nuw i8, ptr %168, i32 1
  %171 = zext nneg i8 %166 to i32
  %172 = add nsw i32 %171, -48
  %173 = add i32 %172, %169
  %174 = load i8, ptr %170, align 1
  %175 = add i8 %174, -48
  %176 = icmp ult i8 %175, 10
  br i1 %176, label %165, label %177

177:
  %178 = and i32 %173, 2147483647
  br label %179

179:
  %180 = phi i8 [ %159, %158 ], [ %174, %177 ]
  %181 = phi ptr [ %160, %158 ], [ %170, %177 ]
  %182 = phi i32 [ 0, %158 ], [ %178, %177 ]
  %183 = getelementptr inbounds nuw i8, ptr %181, i32 1
  %184 = icmp eq i8 %180, 104
  switch i8 %180, label %194 [
    i8 108, label %185
    i8 104, label %185
    i8 122, label %192
    i8 116, label %192
    i8 106, label %193
    i8 113, label %193
    i8 76, label %195
  ]

185:
  %186 = load i8, ptr %183, align 1
  %187 = icmp eq i8 %186, %180
  br i1 %187, label %188, label %191

188:
  %189 = getelementptr inbounds nuw i8, ptr %181, i32 2
  %190 = select i1 %184, i32 1, i32 8
  br label %195

191:
  switch i8 %180, label %194 [
    i8 104, label %199
    i8 108, label %192
    i8 106, label %193
  ]

192:
  br label %195

193:
  br label %195

194:
  br label %195

195:
  %196 = phi ptr [ %183, %179 ], [ %183, %193 ], [ %183, %192 ], [ %189, %188 ], [ %181, %194 ]
  %197 = phi i32 [ 16, %179 ], [ 8, %193 ], [ 4, %192 ], [ %190, %188 ], [ 4, %194 ]
  %198 = load i8, ptr %196, align 1
  br label %199

199:
  %200 = phi i8 [ %198, %195 ], [ %186, %191 ]
  %201 = phi ptr [ %196, %195 ], [ %183, %191 ]
  %202 = phi i32 [ %197, %195 ], [ 2, %191 ]
  %203 = getelementptr inbounds nuw i8, ptr %201, i32 1
  switch i8 %200, label %215 [
    i8 110, label %204
    i8 99, label %247
    i8 91, label %247
  ]

204:
  %205 = icmp eq ptr %162, null
  br i1 %205, label %477, label %206

206:
  %207 = load i32, ptr %8, align 4
  switch i32 %202, label %213 [
    i32 1, label %208
    i32 2, label %210
    i32 4, label %212
  ]

208:
  %209 = trunc i32 %207 to i8
  store i8 %209, ptr %162, align 1
  br label %477

210:
  %211 = trunc i32 %207 to i16
  store i16 %211, ptr %162, align 2
  br label %477

212:
  store i32 %207, ptr %162, align 4
  br label %477

213:
  %214 = zext i32 %207 to i64
  store i64 %214, ptr %162, align 8
  br label %477

215:
  %216 = load i32, ptr %12, align 4
  %217 = icmp eq i32 %216, 0
  br i1 %217, label %233, label %218

218:
  %219 = load ptr, ptr %6, align 4
  %220 = icmp eq ptr %219, null
  br i1 %220, label %221, label %229

221:
  %222 = load ptr, ptr %7, align 4
  %223 = load i32, ptr %8, align 4
  %224 = getelementptr inbounds nuw i8, ptr %222, i32 %223
  %225 = load i8, ptr %224, align 1
  %226 = zext i8 %225 to i32
  %227 = icmp eq i8 %225, 0
  %228 = select i1 %227, i32 -1, i32 %226
  br label %233

229:
  %230 = call i32 @fgetc(ptr noundef nonnull %219) #6
  %231 = load ptr, ptr %6, align 4
  %232 = call i32 @ungetc(i32 noundef %230, ptr noundef %231) #6
  br label %233

233:
  %234 = phi i32 [ %232, %229 ], [ %228, %221 ], [ -1, %215 ]
  %235 = call i32 @isspace(i32 noundef %234) #6
  %236 = icmp eq i32 %235, 0
  br i1 %236, label %247, label %237

237:
  %238 = load i32, ptr %12, align 4
  %239 = add i32 %238, -1
  store i32 %239, ptr %12, align 4
  %240 = load i32, ptr %8, align 4
  %241 = add i32 %240, 1
  store i32 %241, ptr %8, align 4
  %242 = load ptr, ptr %6, align 4
  %243 = icmp eq ptr %242, null
  br i1 %243, label %246, label %244

244:
  %245 = call i32 @fgetc(ptr noundef nonnull %242) #6
  br label %246

246:
  br label %215

247:
  %248 = load i32, ptr %12, align 4
  %249 = icmp eq i32 %248, 0
  br i1 %249, label %482, label %250

250:
  %251 = load ptr, ptr %6, align 4
  %252 = icmp eq ptr %251, null
  br i1 %252, label %253, label %259

253:
  %254 = load ptr, ptr %7, align 4
  %255 = load i32, ptr %8, align 4
  %256 = getelementptr inbounds nuw i8, ptr %254, i32 %255
  %257 = load i8, ptr %256, align 1
  %258 = icmp eq i8 %257, 0
  br i1 %258, label %482, label %264

259:
  %260 = call i32 @fgetc(ptr noundef nonnull %251) #6
  %261 = load ptr, ptr %6, align 4
  %262 = call i32 @ungetc(i32 noundef %260, ptr noundef %261) #6
  %263 = icmp eq i32 %262, -1
  br i1 %263, label %482, label %264

264:
  %265 = icmp eq i32 %182, 0
  %266 = icmp eq i8 %200, 99
  %267 = select i1 %266, i32 1, i32 -1
  %268 = select i1 %265, i32 %267, i32 %182
  store i32 %268, ptr %12, align 4
  switch i8 %200, label %485 [
    i8 100, label %470
    i8 105, label %269
    i8 117, label %271
    i8 111, label %273
    i8 120, label %275
    i8 88, label %275
    i8 112, label %277
    i8 99, label %279
    i8 115, label %279
    i8 91, label %279
    i8 97, label %400
    i8 65, label %400
    i8 101, label %400
    i8 69, label %400
    i8 102, label %400
    i8 70, label %400
    i8 103, label %400
    i8 71, label %400
  ]

269:
  %270 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef 0, i1 noundef zeroext true, ptr noundef %162, i32 noundef %202) #4
  br i1 %270, label %472, label %485

271:
  %272 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef 10, i1 noundef zeroext false, ptr noundef %162, i32 noundef %202) #4
  br i1 %272, label %472, label %485

273:
  %274 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef 8, i1 noundef zeroext false, ptr noundef %162, i32 noundef %202) #4
  br i1 %274, label %472, label %485

275:
  %276 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef 16, i1 noundef zeroext false, ptr noundef %162, i32 noundef %202) #4
  br i1 %276, label %472, label %485

277:
  %278 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef 16, i1 noundef zeroext false, ptr noundef %162, i32 noundef 4) #4
  br i1 %278, label %472, label %485

279:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #5
  %280 = icmp eq i8 %200, 91
  br i1 %280, label %281, label %284

281:
  %282 = load i8, ptr %203, align 1
  %283 = icmp ne i8 %282, 94
  br label %284

284:
  %285 = phi i1 [ false, %279 ], [ %283, %281 ]
  %286 = icmp ne i8 %200, 115
  %287 = or i1 %286, %285
  %288 = xor i1 %285, true
  br label %291

289:
  %290 = zext i1 %285 to i8
  br i1 %280, label %302, label %345

291:
  %292 = phi i32 [ 0, %284 ], [ %300, %296 ]
  br i1 %287, label %296, label %293

293:
  %294 = call i32 @isspace(i32 noundef %292) #6
  %295 = icmp eq i32 %294, 0
  br label %296

296:
  %297 = phi i1 [ %288, %291 ], [ %295, %293 ]
  %298 = getelementptr inbounds nuw i8, ptr %5, i32 %292
  %299 = zext i1 %297 to i8
  store i8 %299, ptr %298, align 1
  %300 = add nuw nsw i32 %292, 1
  %301 = icmp eq i32 %300, 256
  br i1 %301, label %289, label %291

302:
  %303 = zext i1 %288 to i32
  %304 = getelementptr inbounds nuw i8, ptr %203, i32 %303
  %305 = load i8, ptr %304, align 1
  %306 = icmp eq i8 %305, 0
  br i1 %306, label %314, label %307

307:
  %308 = phi i8 [ %336, %333 ], [ %305, %302 ]
  %309 = phi ptr [ %335, %333 ], [ %304, %302 ]
  %310 = zext i8 %308 to i32
  %311 = icmp ne i8 %308, 93
  %312 = icmp eq ptr %309, %304
  %313 = or i1 %311, %312
  br i1 %313, label %318, label %314

314:
  %315 = phi ptr [ %304, %302 ], [ %309, %307 ], [ %335, %333 ]
  %316 = phi i32 [ 0, %302 ], [ 1, %307 ], [ 0, %333 ]
  %317 = getelementptr inbounds nuw i8, ptr %315, i32 %316
  br label %345

318:
  %319 = getelementptr inbounds nuw i8, ptr %309, i32 1
  %320 = load i8, ptr %319, align 1
  %321 = icmp eq i8 %320, 45
  br i1 %321, label %322, label %331

322:
  %323 = getelementptr inbounds nuw i8, ptr %309, i32 2
  %324 = load i8, ptr %323, align 1
  %325 = icmp eq i8 %324, 93
  %326 = icmp ult i8 %324, %308
  %327 = or i1 %325, %326
  %328 = select i1 %327, ptr %309, ptr %323
  %329 = load i8, ptr %328, align 1
  %330 = icmp ugt i8 %308, %329
  br i1 %330, label %333, label %331

331:
  %332 = phi ptr [ %328, %322 ], [ %309, %318 ]
  br label %338

333:
  %334 = phi ptr [ %328, %322 ], [ %332, %338 ]
  %335 = getelementptr inbounds nuw i8, ptr %334, i32 1
  %336 = load i8, ptr %335, align 1
  %337 = icmp eq i8 %336, 0
  br i1 %337, label %314, label %307

338:
  %339 = phi i32 [ %341, %338 ], [ %310, %331 ]
  %340 = getelementptr inbounds nuw i8, ptr %5, i32 %339
  store i8 %290, ptr %340, align 1
  %341 = add nuw nsw i32 %339, 1
  %342 = load i8, ptr %332, align 1
  %343 = zext i8 %342 to i32
  %344 = icmp samesign ult i32 %339, %343
  br i1 %344, label %338, label %333

345:
  %346 = phi ptr [ %317, %314 ], [ %203, %289 ]
  %347 = load i32, ptr %12, align 4
  %348 = icmp eq i32 %347, 0
  br i1 %348, label %349, label %350

349:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #5
  br label %485

350:
  %351 = icmp eq ptr %162, null
  br label %352

352:
  %353 = phi i32 [ 0, %350 ], [ %394, %393 ]
  %354 = load ptr, ptr %6, align 4
  %355 = icmp eq ptr %354, null
  br i1 %355, label %356, label %363

356:
  %357 = load ptr, ptr %7, align 4
  %358 = load i32, ptr %8, align 4
  %359 = getelementptr inbounds nuw i8, ptr %357, i32 %358
  %360 = load i8, ptr %359, align 1
  %361 = zext i8 %360 to i32
  %362 = icmp eq i8 %360, 0
  br i1 %362, label %373, label %368

363:
  %364 = call i32 @fgetc(ptr noundef nonnull %354) #6
  %365 = load ptr, ptr %6, align 4
  %366 = call i32 @ungetc(i32 noundef %364, ptr noundef %365) #6
  %367 = icmp eq i32 %366, -1
  br i1 %367, label %373, label %368

368:
  %369 = phi i32 [ %366, %363 ], [ %361, %356 ]
  %370 = getelementptr inbounds i8, ptr %5, i32 %369
  %371 = load i8, ptr %370, align 1
  %372 = trunc nuw i8 %371 to i1
  br i1 %372, label %380, label %373

373:
  %374 = phi i32 [ %353, %356 ], [ %353, %368 ], [ %353, %363 ], [ %394, %393 ]
  %375 = icmp ne ptr %162, null
  %376 = icmp ne i32 %374, 0
  %377 = select i1 %375, i1 %376, i1 false
  %378 = icmp ne i8 %200, 99
  %379 = and i1 %378, %377
  br i1 %379, label %397, label %399

380:
  %381 = load i32, ptr %12, align 4
  %382 = add i32 %381, -1
  store i32 %382, ptr %12, align 4
  %383 = load i32, ptr %8, align 4
  %384 = add i32 %383, 1
  store i32 %384, ptr %8, align 4
  %385 = load ptr, ptr %6, align 4
  %386 = icmp eq ptr %385, null
  br i1 %386, label %389, label %387

387:
  %388 = call i32 @fgetc(ptr noundef nonnull %385) #6
  br label %389

389:
  br i1 %351, label %393, label %390

390:
  %391 = trunc i32 %369 to i8
  %392 = getelementptr inbounds nuw i8, ptr %162, i32 %353
  store i8 %391, ptr %392, align 1
  br label %393

393:
  %394 = add i32 %353, 1
  %395 = load i32, ptr %12, align 4
  %396 = icmp eq i32 %395, 0
  br i1 %396, label %373, label %352

397:
  %398 = getelementptr inbounds nuw i8, ptr %162, i32 %374
  store i8 0, ptr %398, align 1
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #5
  br label %472

399:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #5
  br i1 %376, label %472, label %485

400:
  %401 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 45) #4
  br i1 %401, label %404, label %402

402:
  %403 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 43) #4
  br label %404

404:
  %405 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 105) #4
  br i1 %405, label %406, label %427

406:
  %407 = phi i8 [ %413, %411 ], [ 110, %404 ]
  %408 = phi i1 [ true, %411 ], [ false, %404 ]
  %409 = phi i32 [ 2, %411 ], [ 1, %404 ]
  %410 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext %407) #4
  br i1 %410, label %411, label %485

411:
  %412 = getelementptr inbounds nuw i8, ptr @.str, i32 %409
  %413 = load i8, ptr %412, align 1
  br i1 %408, label %414, label %406

414:
  %415 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 105) #4
  br i1 %415, label %416, label %461

416:
  %417 = phi i8 [ %423, %420 ], [ 110, %414 ]
  %418 = phi i32 [ %421, %420 ], [ 0, %414 ]
  %419 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext %417) #4
  br i1 %419, label %420, label %425

420:
  %421 = add nuw nsw i32 %418, 1
  %422 = getelementptr inbounds nuw i8, ptr @.str.1, i32 %421
  %423 = load i8, ptr %422, align 1
  %424 = icmp eq i32 %421, 4
  br i1 %424, label %461, label %416

425:
  %426 = icmp eq i32 %418, 4
  br i1 %426, label %461, label %485

427:
  %428 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 110) #4
  br i1 %428, label %429, label %437

429:
  %430 = phi i8 [ %436, %434 ], [ 97, %427 ]
  %431 = phi i1 [ true, %434 ], [ false, %427 ]
  %432 = phi i32 [ 2, %434 ], [ 1, %427 ]
  %433 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext %430) #4
  br i1 %433, label %434, label %485

434:
  %435 = getelementptr inbounds nuw i8, ptr @.str.2, i32 %432
  %436 = load i8, ptr %435, align 1
  br i1 %431, label %461, label %429

437:
  %438 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 48) #4
  br i1 %438, label %439, label %443

439:
  %440 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 120) #4
  %441 = select i1 %440, i32 16, i32 10
  %442 = select i1 %440, i8 112, i8 101
  br label %443

443:
  %444 = phi i8 [ 101, %437 ], [ %442, %439 ]
  %445 = phi i32 [ 10, %437 ], [ %441, %439 ]
  %446 = call fastcc zeroext i1 @accept_digits(ptr noundef nonnull %6, i32 noundef %445) #4
  %447 = or i1 %438, %446
  %448 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 46) #4
  br i1 %448, label %449, label %452

449:
  %450 = call fastcc zeroext i1 @accept_digits(ptr noundef nonnull %6, i32 noundef %445) #4
  %451 = or i1 %447, %450
  br i1 %451, label %453, label %485

452:
  br i1 %447, label %453, label %485

453:
  %454 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext %444) #4
  br i1 %454, label %455, label %461

455:
  %456 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 45) #4
  br i1 %456, label %459, label %457

457:
  %458 = call fastcc zeroext i1 @accept(ptr noundef nonnull %6, i8 noundef zeroext 43) #4
  br label %459

459:
  %460 = call fastcc zeroext i1 @accept_digits(ptr noundef nonnull %6, i32 noundef 10) #4
  br label %461

461:
  %462 = icmp eq ptr %162, null
  br i1 %462, label %472, label %463

463:
  switch i8 %180, label %468 [
    i8 76, label %464
    i8 108, label %466
  ]

464:
  %465 = call fp128 @strtold(ptr noundef nonnull %14, ptr noundef null) #6
  store fp128 %465, ptr %162, align 16
  br label %472

466:
  %467 = call double @strtod(ptr noundef nonnull %14, ptr noundef null) #6
  store double %467, ptr %162, align 8
  br label %472

468:
  %469 = call float @strtof(ptr noundef nonnull %14, ptr noundef null) #6
  store float %469, ptr %162, align 4
  br label %472

470:
  %471 = call fastcc zeroext i1 @scan_integer(ptr noundef nonnull %6, i32 noundef 10, i1 noundef zeroext true, ptr noundef %162, i32 noundef %202) #4
  br i1 %471, label %472, label %485

472:
  %473 = phi ptr [ %346, %397 ], [ %203, %470 ], [ %346, %399 ], [ %203, %277 ], [ %203, %275 ], [ %203, %273 ], [ %203, %271 ], [ %203, %269 ], [ %203, %461 ], [ %203, %468 ], [ %203, %464 ], [ %203, %466 ]
  %474 = icmp ne ptr %162, null
  %475 = zext i1 %474 to i32
  %476 = add nsw i32 %18, %475
  br label %477

477:
  %478 = phi ptr [ %203, %210 ], [ %203, %212 ], [ %473, %472 ], [ %203, %213 ], [ %203, %204 ], [ %203, %208 ]
  %479 = phi i32 [ %18, %210 ], [ %18, %212 ], [ %476, %472 ], [ %18, %213 ], [ %18, %204 ], [ %18, %208 ]
  %480 = load i8, ptr %478, align 1
  %481 = icmp eq i8 %480, 0
  br i1 %481, label %485, label %15

482:
  %483 = icmp eq i32 %18, 0
  %484 = select i1 %483, i32 -1, i32 %18
  br label %485

485:
  %486 = phi i32 [ %18, %349 ], [ %484, %482 ], [ -1, %131 ], [ %18, %142 ], [ -1, %137 ], [ -1, %125 ], [ 0, %4 ], [ %18, %59 ], [ %18, %406 ], [ %18, %429 ], [ %18, %273 ], [ %18, %275 ], [ %18, %277 ], [ %18, %399 ], [ %18, %470 ], [ %18, %264 ], [ %18, %269 ], [ %18, %425 ], [ %18, %449 ], [ %18, %452 ], [ %479, %477 ], [ %18, %271 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #5
  ret i32 %486
}

define weak dso_local i32 @vsscanf(ptr noundef %0, ptr noundef readonly captures(address) %1, ptr noundef readonly captures(none) %2) #0 {
  %4 = tail call fastcc i32 @scan_from(ptr noundef null, ptr noundef %0, ptr noundef %1, ptr noundef %2) #4
  ret i32 %4
}

define weak dso_local i32 @vscanf(ptr noundef readonly captures(address) %0, ptr noundef readonly captures(none) %1) #0 {
  %3 = load ptr, ptr @stdin, align 4
  %4 = tail call fastcc i32 @scan_from(ptr noundef %3, ptr noundef null, ptr noundef readonly %0, ptr noundef readonly %1) #4
  ret i32 %4
}

define weak dso_local i32 @scanf(ptr noundef readonly captures(address) %0, ...) #0 {
  %2 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #5
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4
  %4 = load ptr, ptr @stdin, align 4
  %5 = call fastcc i32 @scan_from(ptr noundef %4, ptr noundef null, ptr noundef readonly %0, ptr noundef readonly %3) #4
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #5
  ret i32 %5
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.va_start.p0(ptr) #2

declare void @llvm.va_end.p0(ptr) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local i32 @fscanf(ptr noundef %0, ptr noundef readonly captures(address) %1, ...) #0 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #5
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call fastcc i32 @scan_from(ptr noundef %0, ptr noundef null, ptr noundef readonly %1, ptr noundef readonly %4) #4
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #5
  ret i32 %5
}

define weak dso_local i32 @sscanf(ptr noundef %0, ptr noundef readonly captures(address) %1, ...) #0 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #5
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call fastcc i32 @scan_from(ptr noundef null, ptr noundef %0, ptr noundef readonly %1, ptr noundef readonly %4) #4
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #5
  ret i32 %5
}

declare dso_local i32 @isspace(i32 noundef) local_unnamed_addr #3

define internal fastcc noundef zeroext i1 @scan_integer(ptr noundef nonnull %0, i32 noundef range(i32 0, 17) %1, i1 noundef zeroext %2, ptr noundef writeonly captures(address_is_null) %3, i32 noundef range(i32 1, 17) %4) unnamed_addr #0 {
  %6 = tail call fastcc zeroext i1 @accept(ptr noundef nonnull %0, i8 noundef zeroext 45) #4
  br i1 %6, label %9, label %7

7:
  %8 = tail call fastcc zeroext i1 @accept(ptr noundef nonnull %0, i8 noundef zeroext 43) #4
  br label %9

9:
  %10 = tail call fastcc zeroext i1 @accept(ptr noundef %0, i8 noundef zeroext 48) #4
  %11 = and i32 %1, 15
  %12 = icmp eq i32 %11, 0
  %13 = and i1 %12, %10
  br i1 %13, label %14, label %17

14:
  %15 = tail call fastcc zeroext i1 @accept(ptr noundef %0, i8 noundef zeroext 120) #4
  %16 = select i1 %15, i32 16, i32 %1
  br label %17

17:
  %18 = phi i32 [ %1, %9 ], [ %16, %14 ]
  %19 = icmp eq i32 %18, 0
  %20 = select i1 %10, i32 8, i32 10
  %21 = select i1 %19, i32 %20, i32 %18
  %22 = tail call fastcc zeroext i1 @accept_digits(ptr noundef %0, i32 noundef %21) #4
  %23 = or i1 %10, %22
  br i1 %23, label %24, label %41

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %26 = icmp eq ptr %3, null
  br i1 %26, label %41, label %27

27:
  br i1 %2, label %28, label %30

28:
  %29 = tail call i64 @strtoll(ptr noundef nonnull %25, ptr noundef null, i32 noundef %21) #6
  br label %32

30:
  %31 = tail call i64 @strtoull(ptr noundef nonnull %25, ptr noundef null, i32 noundef %21) #6
  br label %32

32:
  %33 = phi i64 [ %29, %28 ], [ %31, %30 ]
  switch i32 %4, label %40 [
    i32 1, label %34
    i32 2, label %36
    i32 4, label %38
  ]

34:
  %35 = trunc i64 %33 to i8
  store i8 %35, ptr %3, align 1
  br label %41

36:
  %37 = trunc i64 %33 to i16
  store i16 %37, ptr %3, align 2
  br label %41

38:
  %39 = trunc i64 %33 to i32
  store i32 %39, ptr %3, align 4
  br label %41

40:
  store i64 %33, ptr %3, align 8
  br label %41

41:
  ret i1 %23
}

declare dso_local i32 @ungetc(i32 noundef, ptr noundef) local_unnamed_addr #3

declare dso_local i32 @fgetc(ptr noundef) local_unnamed_addr #3

define internal fastcc noundef zeroext i1 @accept(ptr noundef nonnull captures(none) %0, i8 noundef zeroext %1) unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %4 = load i32, ptr %3, align 4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %23, label %6

6:
  %7 = load ptr, ptr %0, align 4
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %19

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %11 = load ptr, ptr %10, align 4
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %13 = load i32, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %11, i32 %13
  %15 = load i8, ptr %14, align 1
  %16 = zext i8 %15 to i32
  %17 = icmp eq i8 %15, 0
  %18 = select i1 %17, i32 -1, i32 %16
  br label %23

19:
  %20 = tail call i32 @fgetc(ptr noundef nonnull %7) #6
  %21 = load ptr, ptr %0, align 4
  %22 = tail call i32 @ungetc(i32 noundef %20, ptr noundef %21) #6
  br label %23

23:
  %24 = phi i32 [ %22, %19 ], [ %18, %9 ], [ -1, %2 ]
  %25 = tail call i32 @tolower(i32 noundef %24) #6
  %26 = zext i8 %1 to i32
  %27 = icmp eq i32 %25, %26
  br i1 %27, label %28, label %57

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i32 1040
  %30 = load i32, ptr %29, align 4
  %31 = icmp eq i32 %30, 1023
  br i1 %31, label %57, label %32

32:
  %33 = load i32, ptr %3, align 4
  %34 = add i32 %33, -1
  store i32 %34, ptr %3, align 4
  %35 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %36 = load i32, ptr %35, align 4
  %37 = add i32 %36, 1
  store i32 %37, ptr %35, align 4
  %38 = load ptr, ptr %0, align 4
  %39 = icmp eq ptr %38, null
  br i1 %39, label %44, label %40

40:
  %41 = tail call i32 @fgetc(ptr noundef nonnull %38) #6
  %42 = trunc i32 %41 to i8
  %43 = load i32, ptr %29, align 4
  br label %49

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %46 = load ptr, ptr %45, align 4
  %47 = getelementptr inbounds nuw i8, ptr %46, i32 %36
  %48 = load i8, ptr %47, align 1
  br label %49

49:
  %50 = phi i32 [ %43, %40 ], [ %30, %44 ]
  %51 = phi i8 [ %42, %40 ], [ %48, %44 ]
  %52 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %53 = add i32 %50, 1
  store i32 %53, ptr %29, align 4
  %54 = getelementptr inbounds nuw i8, ptr %52, i32 %50
  store i8 %51, ptr %54, align 1
  %55 = load i32, ptr %29, align 4
  %56 = getelementptr inbounds nuw i8, ptr %52, i32 %55
  store i8 0, ptr %56, align 1
  br label %57

57:
  %58 = phi i1 [ true, %49 ], [ false, %28 ], [ false, %23 ]
  ret i1 %58
}

define internal fastcc zeroext i1 @accept_digits(ptr noundef nonnull captures(none) %0, i32 noundef range(i32 1, 17) %1) unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 1040
  %4 = load i32, ptr %3, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 16
  br label %9

9:
  %10 = load i32, ptr %5, align 4
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %31, label %12

12:
  %13 = load ptr, ptr %0, align 4
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %23

15:
  %16 = load ptr, ptr %6, align 4
  %17 = load i32, ptr %7, align 4
  %18 = getelementptr inbounds nuw i8, ptr %16, i32 %17
  %19 = load i8, ptr %18, align 1
  %20 = zext i8 %19 to i32
  %21 = icmp eq i8 %19, 0
  %22 = select i1 %21, i32 -1, i32 %20
  br label %27

23:
  %24 = tail call i32 @fgetc(ptr noundef nonnull %13) #6
  %25 = load ptr, ptr %0, align 4
  %26 = tail call i32 @ungetc(i32 noundef %24, ptr noundef %25) #6
  br label %27

27:
  %28 = phi i32 [ %26, %23 ], [ %22, %15 ]
  %29 = add i32 %28, -48
  %30 = icmp ult i32 %29, 10
  br i1 %30, label %38, label %31

31:
  %32 = phi i32 [ %28, %27 ], [ -1, %9 ]
  %33 = or i32 %32, 32
  %34 = add i32 %33, -97
  %35 = icmp ult i32 %34, 26
  %36 = add nsw i32 %33, -87
  %37 = select i1 %35, i32 %36, i32 36
  br label %38

38:
  %39 = phi i32 [ %37, %31 ], [ %29, %27 ]
  %40 = icmp uge i32 %39, %1
  %41 = load i32, ptr %3, align 4
  %42 = icmp eq i32 %41, 1023
  %43 = select i1 %40, i1 true, i1 %42
  br i1 %43, label %66, label %44

44:
  %45 = load i32, ptr %5, align 4
  %46 = add i32 %45, -1
  store i32 %46, ptr %5, align 4
  %47 = load i32, ptr %7, align 4
  %48 = add i32 %47, 1
  store i32 %48, ptr %7, align 4
  %49 = load ptr, ptr %0, align 4
  %50 = icmp eq ptr %49, null
  br i1 %50, label %55, label %51

51:
  %52 = tail call i32 @fgetc(ptr noundef nonnull %49) #6
  %53 = trunc i32 %52 to i8
  %54 = load i32, ptr %3, align 4
  br label %59

55:
  %56 = load ptr, ptr %6, align 4
  %57 = getelementptr inbounds nuw i8, ptr %56, i32 %47
  %58 = load i8, ptr %57, align 1
  br label %59

59:
  %60 = phi i32 [ %54, %51 ], [ %41, %55 ]
  %61 = phi i8 [ %53, %51 ], [ %58, %55 ]
  %62 = add i32 %60, 1
  store i32 %62, ptr %3, align 4
  %63 = getelementptr inbounds nuw i8, ptr %8, i32 %60
  store i8 %61, ptr %63, align 1
  %64 = load i32, ptr %3, align 4
  %65 = getelementptr inbounds nuw i8, ptr %8, i32 %64
  store i8 0, ptr %65, align 1
  br label %9

66:
  %67 = icmp ugt i32 %41, %4
  ret i1 %67
}

declare dso_local i64 @strtoll(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local i64 @strtoull(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local i32 @tolower(i32 noundef) local_unnamed_addr #3

declare dso_local fp128 @strtold(ptr noundef, ptr noundef) local_unnamed_addr #3

declare dso_local double @strtod(ptr noundef, ptr noundef) local_unnamed_addr #3

declare dso_local float @strtof(ptr noundef, ptr noundef) local_unnamed_addr #3

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #5 = { nounwind }
attributes #6 = { nobuiltin noimplicitfloat nounwind "no-builtins" }


A, B, C = map(int, input().split())
seen, stack = set(), [(0, 0, C)]
while stack:
    state = stack.pop()
    if state in seen:
        continue
    seen.add(state)
    for i in range(3):
        for j in range(3):
            if i != j:
                jugs = list(state)
                poured = min(jugs[i], (A, B, C)[j] - jugs[j])
                jugs[i] -= poured
                jugs[j] += poured
                stack.append(tuple(jugs))
print(*[c for c in range(200) if (0, C - c, c) in seen])

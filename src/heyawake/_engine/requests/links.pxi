# Reading the puzzle of a link, and refusing one that was damaged on its way.

cdef enum:
    LONGEST_TAIL = 400  # bytes after a body that are looked at
    LONGEST_STRAY_WORD = 20  # a longer one that fits the body is the rest of it
    MOST_LINKS = 100  # to one puzzle, in one text

cdef struct LinkPath:  # `/WIDTH/HEIGHT/BODY`, once read
    int end
    bint ends_early  # before the last room's clue, which is allowed but may be damage


cdef int decode_body(Job* job, Packed* p, Text text, Text more, Body* body) noexcept nogil:
    """Read `text` and `more` as one body, for the size in `p`. Returns what is wrong with it."""
    cdef int i, fault, area = p.width * p.height
    cdef u8* lowered = <u8*>take(job, text.size + more.size)
    cdef u8* walls = <u8*>take(job, area)
    cdef int* clues = take_ints(job, area)
    for i in range(text.size):
        lowered[i] = lower_at(text, i)
    for i in range(more.size):
        lowered[text.size + i] = lower_at(more, i)
    body[0] = Body(lowered, text.size + more.size, 0, 0)
    p[0] = Packed(p.width, p.height, 0, walls, clues, NULL, p.variant)
    fault = read_walls(body, p.width, p.height, walls)
    if fault:
        return fault
    p.rooms = number_rooms(p.width, p.height, walls, clues)
    return read_clues(body, clues, p.rooms)


cdef void refuse_body(Request* q, int fault, const Body* body) noexcept nogil:
    cdef Text text = Text(body.text, <int>body.size)
    cdef int start = <int>body.at, end = start
    cdef const char* key = pick(fault - WALLS_CUT_SHORT, "link.walls", "link.stray.walls", pick(
        fault - STRAY_IN_CLUES, "link.stray.clues", "link.rooms", "link.clue"
    ))
    cdef Reply* r = begin_refusal(q, BAD_INPUT, key)
    next_code_point(text, &end)
    write_quoted(r, "sign", Text(text.at + start, min(end, text.size) - start))
    write_number(r, "place", start + 1)
    write_number(r, "width", q.puzzle.width)
    write_number(r, "height", q.puzzle.height)
    write_number(r, "needed", <int>wall_digits(q.puzzle.width, q.puzzle.height))
    write_number(r, "count", text.size)
    write_number(r, "rooms", q.puzzle.rooms)
    write_number(r, "room", body.room + 1)
    refuse(q)


cdef int read_link_size(Request* q, Text t) noexcept nogil:
    """Returns where the body begins."""
    cdef Value sides[2]
    cdef int i, minus, digits, at = sides_start(t, 0) - 1
    if length_at(t, 0, "/v:"):
        refuse_with(q, BAD_INPUT, "link.variant")
    for i in range(2):
        minus = lower_at(t, at + 1) == c"-"
        digits = digits_at(t, at + 1 + minus, 10)
        if lower_at(t, 0) != c"/" or lower_at(t, at) != c"/" or not digits:
            refuse_with(q, BAD_INPUT, "link.size")
        sides[i].name = literal(pick(i, "width", "height", NULL))
        sides[i].kind, sides[i].text = NUMBER_VALUE, Text(t.at + at + 1, minus + digits)
        at += 1 + minus + digits
    if is_word_sign(lower_at(t, at)):
        refuse_with(q, BAD_INPUT, "link.size")
    q.puzzle.width = read_side(q, sides)
    q.puzzle.height = read_side(q, sides + 1)
    return at + length_at(t, at, "/")


cdef int body_end(Text t, int at) noexcept nogil:
    """Without their digits, `=`, `*` and `$` are the surrounding text's and no clue's."""
    cdef int sign, digits, first = 0
    while True:
        sign = lower_at(t, at)
        if not is_alphanumeric(sign) and not is_among(sign, ".+@%-"):
            digits = long_clue_digits(sign, &first)
            if not digits or digits_at(clipped(t, at + 1 + digits), at + 1, 16) < digits:
                return at
        at += 1


cdef Text word_from(Text t, int start) noexcept nogil:
    cdef int end = start, after = start
    while end < min(t.size, start + LONGEST_TAIL) and not is_space(next_code_point(t, &after)):
        end = after
    return Text(t.at + start, end - start)


cdef bint is_link_ending(Text tail) noexcept nogil:
    """Whether this may follow a body. Anything else may be damage within the body."""
    cdef int at = length_at(tail, 0, "/"), after = at, code = next_code_point(tail, &after)
    cdef int key = span_at(tail, after, "_")
    if is_among(code, "&#=<>") or (code == c"\\" and is_among(lower_at(tail, after), "\"'")):
        return True
    if code == c"?" and key and lower_at(tail, after + key) == c"=":
        return True
    if is_among(code, ")]}\"'`|") or 0x2018 <= code <= 0x201f or 0x3000 <= code <= 0x9fff:
        if not is_alphanumeric(lower_at(tail, after)):
            return True
    while is_among(code, ".,;:!?*_~)]}\"'`") or code == 0xbb:
        at = after
        code = next_code_point(tail, &after)
    return at == tail.size or is_among(code, "<>")


cdef int seam_at(Text t, int at) noexcept nogil:
    """The length of what can split a link unseen: an inline tag, or a sum of two strings."""
    cdef int end = at + 1
    if is_among(lower_at(t, at), "\"'"):
        end += length_at(t, end, " ")
        end += length_at(t, end, "+ ") or length_at(t, end, "+") or t.size
        return end + 1 - at if is_among(lower_at(t, end), "\"'") else 0
    end += length_at(t, end, "/")
    if lower_at(t, at) != c"<":
        return 0
    cdef Text name = Text(t.at + end, name_at(t, end, ""))
    if place_among(name, "wbr, span, b, i, u, em, strong, mark, font", False) < 0:
        return 0
    while end < min(t.size, at + LONGEST_TAIL) and not is_among(t.at[end], "<>"):
        end += 1
    return end + 1 - at if lower_at(t, end) == c">" else 0


cdef void refuse_if_wrapped(Request* q, Text body, Text rest) noexcept nogil:
    """Mail programs break long links, and the first part alone is a puzzle with fewer clues."""
    cdef Packed joined = q.puzzle
    cdef Body read
    cdef int after, at = 0
    while seam_at(rest, at) or is_space(code_point_at(rest, at)) or lower_at(rest, at) == c">":
        if seam_at(rest, at):
            at += seam_at(rest, at)
        else:
            next_code_point(rest, &at)
    after = at + length_at(rest, at, "+")
    after += length_at(rest, after, " ")
    if is_among(lower_at(rest, after), "\"'"):  # a string that goes on, in source code
        at = after + 1
    cdef Text word = Text(rest.at + at, span_at(rest, at, ".+*$@=-"))
    at += word.size + length_at(rest, at + word.size, "/")
    if at < rest.size and not is_space(code_point_at(rest, at)):
        if not is_among(rest.at[at], "<\"'"):
            return
        at += 1
    if word.size and not decode_body(q.job, &joined, body, word, &read):
        if read.room >= joined.rooms or (
            word.size > LONGEST_STRAY_WORD and (at == rest.size or is_among(rest.at[at], "\r\n"))
        ):
            write_quoted(begin_refusal(q, BAD_INPUT, "link.wrapped"), "rest", word)
            refuse(q)


cdef LinkPath read_link_path(Request* q, Text t) noexcept nogil:
    """Into the request's puzzle. `t` goes from the slash after the type to the text's end."""
    cdef int start = read_link_size(q, t), end = body_end(t, start)
    cdef Text text = Text(t.at + start, end - start), tail = word_from(t, end)
    cdef Body body
    cdef int fault = decode_body(q.job, &q.puzzle, text, Text(t.at, 0), &body)
    if not fault and body.room >= q.puzzle.rooms:
        return LinkPath(end, False)
    if ends_at(text, text.size, "..."):
        refuse_with(q, BAD_INPUT, "link.shortened")
    if not is_link_ending(tail):
        if fault:  # a stray character is the better message
            fault = decode_body(q.job, &q.puzzle, text, tail, &body) or fault
        else:
            decode_body(q.job, &q.puzzle, text, tail, &body)
            fault, body.at = STRAY_IN_CLUES, text.size
    if fault:
        refuse_body(q, fault, &body)
    if not tail.size or seam_at(t, end):
        refuse_if_wrapped(q, text, text_from(t, end))
    return LinkPath(end, True)


cdef void read_link_type(Request* q, Text name) noexcept nogil:
    q.puzzle.variant = AYEHEYA if length_at(name, 0, "ayeheya") else HEYAWAKE
    if not name.size or own_type_at(name, 0) != name.size:
        name.size -= 5 * (ends_at(name, name.size, "_edit") or ends_at(name, name.size, "_play"))
        write_quoted(begin_refusal(q, BAD_INPUT, "link.type"), "type", name)
        refuse(q)


cdef bint same_puzzle(const Packed* one, const Packed* other) noexcept nogil:
    if one.width != other.width or one.height != other.height or one.rooms != other.rooms:
        return False
    if one.variant != other.variant or memcmp(one.walls, other.walls, one.width * one.height):
        return False
    return not memcmp(one.clues, other.clues, one.rooms * sizeof(int))


cdef void read_link(Request* q, Text given, const char* context) noexcept nogil:
    """The one puzzle that the links in a text hold."""
    cdef Text name, t = trimmed(unescaped(q.job, given))
    cdef int i, count = 0, done = 0, at = find_link(t, 0)
    cdef Packed first = q.puzzle
    if at < 0:
        refuse_with(q, BAD_INPUT, pick(not t.size, "link.none", "link.empty", NULL))
    if lower_at(t, 0) == c"{":  # its link alone would lose its marks
        refuse_with(q, BAD_INPUT, "link.json")
    q.place = 1
    while at >= 0:
        for i in range(done, at):
            q.place += t.at[i] == c"\n"
        q.context, name = context, Text(t.at + at, span_at(t, at, "_-"))
        if not name.size and find_link(t, at) > at:  # punctuation has slipped in before the type
            done, at = at, find_link(t, at)
            continue
        if not name.size:
            refuse_with(q, BAD_INPUT, "link.no_type")
        read_link_type(q, name)
        done = at + name.size
        read_link_path(q, text_from(t, done))
        q.context = NULL
        if count == MOST_LINKS or (count and not same_puzzle(&first, &q.puzzle)):
            refuse_with(q, BAD_INPUT, "link.several")
        first, count, at = q.puzzle, count + 1, find_link(t, done)


cdef Text link_to(Job* job, const Packed* p) noexcept nogil:
    """Empty if a clue is too large for a link."""
    cdef Buffer b = new_buffer(job)
    if largest_clue(p) > LARGEST_LINK_CLUE:
        return written(&b)
    append(&b, "https://puzz.link/p?")
    append(&b, variant_name(p.variant))
    append(&b, "/")
    append_number(&b, p.width)
    append(&b, "/")
    append_number(&b, p.height)
    append(&b, "/")
    cdef char* body = <char*>extend(&b, <int>longest_body(p) + 2)
    b.size = <int>(write_body(body, p) - <char*>b.at)
    return written(&b)


cdef int largest_clue(const Packed* p) noexcept nogil:
    cdef int i, most = 0
    for i in range(p.rooms):
        most = max(most, p.clues[i])
    return most


cdef Text own_link(Request* q) noexcept nogil:
    """To the request's puzzle, which is refused if a link cannot hold it."""
    cdef Text link = link_to(q.job, &q.puzzle)
    if not link.size:
        write_number(
            begin_refusal(q, BAD_INPUT, "link.large_clue"), "clue", largest_clue(&q.puzzle)
        )
        write_number(&q.refusal, "most", LARGEST_LINK_CLUE)
        refuse(q)
    return link

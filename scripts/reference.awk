# Reads the program's facts, then its motives, then headers. `page` is facts, actions or views.
BEGIN { FS = "\t" }
FNR == 1 { ++file }
file == 1 { sort[$1] = $2 ", believed " ($3 == "for good" ? "" : "for ") $3; users[$1] = $4; next }
file == 2 {
  if (!seen[$3, $1]++) givers[$3] = givers[$3] (givers[$3] == "" ? "" : ", ") $1
  next
}

function name_in(line) { sub(/\{.*/, "", line); sub(/.* /, "", line); return line }

# The program lists only what a set uses before it is given any data.
function sets_or_data(sets) { return sets == "" ? "behaviours" : sets }

function meaning_of(name) {
  if (doc == "") { print FILENAME ": " name " needs a comment" > "/dev/stderr"; failed = 1 }
  return doc
}

/^\/\/ / { heading = substr($0, 4); sub(/\.$/, "", heading); next }
/^\/\/\/ / { doc = (is_in_doc ? doc " " : "") substr($0, 5); is_in_doc = 1; next }
{ is_in_doc = 0 }
/^$/ && view == "" { doc = "" }

/^inline constexpr Fact / {
  fact = facts[++fact_count] = name_in($0)
  headings[fact] = heading
  if (!seen[heading]++) sections[++section_count] = heading
  meanings[fact] = meaning_of(fact)
}

/^inline constexpr Action / && page == "actions" {
  channel = $0; sub(/.*, /, "", channel); sub(/\}.*/, "", channel)
  print name_in($0) "\t" channel "\t" sets_or_data(givers[name_in($0)]) "\t" meaning_of(name_in($0))
}

/^struct / { view = $0; sub(/^struct /, "", view); sub(/ .*/, "", view); fields = "" }
view != "" && /const Fact& fact = / { of = $0; sub(/.*= /, "", of); sub(/;.*/, "", of); view_of[of] = view }
view != "" && /^  [A-Za-z][^(]* [a-z_]+( = [^;]*)?;/ && !/^  static/ {
  field = $0; sub(/^ */, "", field); sub(/( = |;).*/, "", field)
  remark = index($0, "///< ") ? ": " substr($0, index($0, "///< ") + 5) : ""
  fields = fields (fields == "" ? "" : "<br>") "`" field "`" remark
}
view != "" && / from\(const / { if (page == "views") print view "\t" fields "\t" doc; view = "" }
/^};/ { view = "" }

END {
  for (s = 1; page == "facts" && s <= section_count; ++s) {
    print "\n## " sections[s] "\n\n| fact | is | meaning | view | sets |\n|---|---|---|---|---|"
    for (i = 1; i <= fact_count; ++i) {
      fact = facts[i]
      view = fact in view_of ? "`" view_of[fact] "`" : ""
      if (headings[fact] == sections[s])
        print "| `" fact "` | " sort[fact] " | " meanings[fact] " | " view " | " sets_or_data(users[fact]) " |"
    }
  }
  exit failed
}

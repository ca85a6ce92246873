-- For wrk. Its arguments are a method, a file with the body, and a file of paths to take in turn.
-- A "#" in a path becomes the number of the turn, so that each match gets its hands in order.

local paths, prepared, sent = {}, {}, -1

function init(args)
  wrk.method = args[1]
  local body = io.open(args[2]):read("*a")
  wrk.body = #body > 0 and body or nil
  for path in io.lines(args[3]) do
    paths[#paths + 1] = path
    prepared[#paths] = not path:find("#") and wrk.format(nil, path)
  end
end

function request()
  -- wrk throws the first request away.
  local count = math.max(sent, 0)
  sent = sent + 1
  local index = count % #paths + 1
  return prepared[index] or wrk.format(nil, (paths[index]:gsub("#", math.floor(count / #paths) + 1)))
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    '\n{"rate": %f, "median": %f, "p99": %f, "failures": %d}\n',
    summary.requests / summary.duration * 1e6, latency:percentile(50) / 1e6, latency:percentile(99) / 1e6,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout
  ))
end

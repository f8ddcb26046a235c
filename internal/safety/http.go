// Package safety judges whether an effect is safe to repeat, from its text: an
// HTTP method and path, the name of a remote method, or a statement.
package safety

import (
	"regexp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
)

// What the names and constants in a payload reveal.
const (
	Login     = flow.Hints << iota // it asks for a token
	Part                           // it is a numbered part of an upload, or samples that carry their time
	Query                          // it is a GraphQL query, or a prompt for a language model
	Mutation                       // it is a GraphQL mutation
	Lingering                      // it asks for a stream, a watch or a long poll
	RPC                            // it is a JSON-RPC or GraphQL call, whose body says what it does
	Increment                      // it holds a MongoDB operator that accumulates
	Guard                          // it holds a MongoDB operator or field that can make an update conditional
)

var (
	graphQL = regexp.MustCompile(`^\s*(?:\{\s*"query"\s*:\s*"\s*)?(query|mutation)\b[\w\s]*[({]`)
	// Intakes of telemetry take no key, and their protocols ask senders to retry.
	telemetry    = regexp.MustCompile(`/v\d/(logs|metrics|traces|spans|series)$|/services/collector\b|/loki/api/`)
	runTogether  = regexp.MustCompile(`^(get|query|search)[a-z]{4,}$`)
	plural       = regexp.MustCompile(`[A-Za-z]{3}s(/|\.json)?$`)
	lingeringURL = regexp.MustCompile(`[?&](watch|follow|stream)=(true|1)|[?&]wait=|/events\?since=|/(watch|stream|sse|tail|getupdates)($|[?/])`)
)

// Hints returns what one name or constant reveals.
func Hints(text string) flow.Bits {
	var hints flow.Bits
	switch folded := catalog.Fold(text); {
	case containsAny(folded, "granttype", "clientsecret", "refreshtoken", "clientassertion"):
		hints = Login
	case containsAny(folded, "partnumber", "partnum", "partseq", "partindex", "uploadid", "chunkindex", "chunknumber", "chunknum", "contentrange", "uploadoffset", "blockid", "sliceno", "prometheusremotewrite"):
		hints = Part
	case containsAny(folded, "maxtokens", "maxoutputtokens", "maxcompletiontokens", "anthropicversion"):
		hints = Query
	case strings.Contains(folded, "jsonrpc"), folded == "variables", folded == "operationname":
		hints = RPC
	case slices.Contains([]string{"$inc", "$mul", "$push", "$pop"}, text):
		hints = Increment
	case slices.Contains([]string{"$ne", "$nin", "$exists", "$not", "version"}, text):
		hints = Guard
	}
	if match := graphQL.FindStringSubmatch(text); match != nil {
		hints |= map[string]flow.Bits{"query": Query, "mutation": Mutation}[match[1]]
	}
	if asksToLinger(strings.ToLower(text)) {
		hints |= Lingering
	}
	return hints
}

// asksToLinger reports whether a header, option or URL, in lower case, asks for a stream or a long poll.
func asksToLinger(text string) bool {
	return slices.Contains([]string{"upgrade", "chunked", "waitindex", "follow"}, text) ||
		containsAny(text, "text/event-stream", "x-ndjson", "longpoll", "long-poll") ||
		strings.ContainsAny(text, "/?&") && lingeringURL.MatchString(text)
}

func containsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

var (
	// These make something new each time.
	creating = catalog.NewVocabulary(`create add send publish charge append insert submit post place pay refund transfer
		book reserve enqueue push emit notify trigger copy clone increment incr debit credit withdraw deposit capture issue invite`)
	querying = catalog.NewVocabulary(`search query queries list get find lookup fetch check validate verify status info detail
		details describe count exists preview estimate quote quotes rates calculate compute transform convert translate render parse
		analyze evaluate introspect poll ping health graphql gql embeddings embed completions tokenize rerank classify predict
		download read view stat stats retrieve resolve watch stream msearch mget filter browse link url geocode suggest score ls meta metadata test version`)
	signing = catalog.NewVocabulary(`token oauth oidc login logout signin signon auth authenticate authentication authorize
		session sessions refresh sso captcha challenge credential credentials handshake`)
	converging = catalog.NewVocabulary(`rename move replace update set put cancel void delete del remove enable disable activate
		deactivate close ack acknowledge heartbeat keepalive renew revoke stop sync upsert lock unlock reset abort purge
		invalidate trash archive edit modify mark mkdir ensure apply reload restart override overwrite
		pause resume suspend connect disconnect settings config configure typing prune reorder pin unpin touch
		mount unmount detach enroll unregister deregister unsubscribe unbind unlink transitions release join`)
	// What is added to one of these a second time is there once.
	sets = catalog.NewVocabulary(`labels tags assignees reviewers statuses refs`)
	// Each of these has a name of its own, so that a second one of that name is refused.
	uniquelyNamed = catalog.NewVocabulary(`branch branches tag tags repo repos repository repositories group groups role roles policy policies
		bucket buckets namespace namespaces volume volumes topic topics database databases schema schemas zone zones`)
	// A model makes these from a prompt, and keeps none.
	inferred   = catalog.NewVocabulary(`completion completions embedding embeddings moderation moderations transcription`)
	finishing  = catalog.NewVocabulary(`finish complete commit pre precreate init initiate`)
	settling   = catalog.NewVocabulary(`commit confirm complete finish finalize approve reject accept decline dismiss`)
	clearing   = catalog.NewVocabulary(`flush evict`)
	asking     = catalog.NewVocabulary(`is can has may`)
	opening    = catalog.NewVocabulary(`init initiate start begin prepare`)
	reading    = catalog.NewVocabulary(`list find get fetch search query lookup`)
	signalling = catalog.NewVocabulary(`reload refresh heartbeat keepalive ping sync ack`)
	announcing = catalog.NewVocabulary(`webhook hook notification alert message mail email sms event order payment invoice`)
	plumbing   = catalog.NewVocabulary(`do post send call request req http api json form raw with retry retries once attempt try exec execute round trip invoke rpc make new context ctx internal`)
	uploading  = catalog.NewVocabulary(`part parts chunk chunks slice block blocks multipart`)
)

// A Request is what is known of an HTTP request.
type Request struct {
	// Methods lists the methods that it may have. It is empty if they are not known.
	Methods []string
	// URL has a [flow.Hole] for each unknown part.
	URL   string
	Hints flow.Bits
	// Senders names the functions that it is sent from, innermost first.
	Senders []string
}

// OfRequest judges an HTTP request. A POST is presumed unsafe where nothing speaks for or against it.
func OfRequest(r Request) (safety model.Safety, presumed bool) {
	writes := func(method string) bool { return method == "POST" || method == "PATCH" }
	switch {
	case len(r.Methods) == 0:
		return model.Unresolved, false
	case !slices.ContainsFunc(r.Methods, func(method string) bool { return method != "GET" && method != "HEAD" }):
		return model.Read, false
	case !slices.ContainsFunc(r.Methods, writes):
		return model.Safe, false
	case slices.ContainsFunc(r.Methods, func(method string) bool { return !writes(method) }),
		strings.HasSuffix(r.URL, "/_bulk"): // each of its lines may give an id
		return model.Unresolved, false
	case r.Hints&Mutation != 0:
		return model.Unsafe, false
	case r.Hints&Query != 0:
		return model.Read, false
	case r.Hints&(Login|Part) != 0:
		return model.Safe, false
	}
	if safety := ofURL(r.URL); safety != model.Unresolved {
		return safety, false
	}
	// A POST to a collection adds to it, whatever larger job it is part of.
	path, _, _ := strings.Cut(r.URL, "?")
	if slices.ContainsFunc(r.Senders, opensUpload) {
		return model.Safe, false
	}
	if _, last, _ := strings.CutLast(strings.TrimSuffix(path, "/"), "/"); uniquelyNamed.Has(last) && r.Methods[0] == "POST" {
		return model.Unresolved, false
	}
	collection, nearest := plural.MatchString(path) && r.Methods[0] == "POST", true
	for _, sender := range r.Senders {
		if isPlumbing(sender) {
			continue
		}
		if safety := ofSender(sender); safety != model.Unresolved && (!collection || nearest && safety != model.Safe) {
			return safety, false
		}
		nearest = false
	}
	if r.Hints&RPC != 0 {
		return model.Unresolved, false
	}
	return model.Unsafe, !collection
}

// ofURL judges a POST by the last thing that its URL names, which is the
// action where there is one, and then by what comes before.
func ofURL(url string) model.Safety {
	path, query, _ := strings.Cut(Path(url), "?")
	segments := slices.DeleteFunc(strings.Split(path, "/"), func(s string) bool { return len(catalog.Words(s)) == 0 })
	var last, before string
	for _, segment := range segments {
		before, last = last, segment
	}
	for param := range strings.SplitSeq(query, "&") {
		if name, value, _ := strings.Cut(param, "="); catalog.Matches("action method op opera cmd", strings.ToLower(name)) {
			last = value
		} else if catalog.Matches("filter search enable disable", strings.ToLower(name)) {
			last = name
		}
	}
	switch {
	case uploading.In(last), telemetry.MatchString(path), signing.In(last), finishing.In(last) && strings.Contains(strings.ToLower(path), "upload"):
		return model.Safe
	case settling.Has(last) && strings.Contains(path, flow.Hole+"/"+last), strings.HasSuffix(path, "/_doc/"+flow.Hole), clearing.Starts(last):
		return model.Safe // it sets state by id
	case creating.Starts(last):
		return model.Unsafe
	case querying.In(last) && !creating.In(last), runTogether.MatchString(last), catalog.Matches("id whoami", last):
		return model.Read
	case converging.In(last), sets.In(last) && (len(segments) > 2 || strings.HasSuffix(path, "/"+last+"/"+flow.Hole)), signing.In(path) && !creating.In(last) && len(segments) <= 3:
		return model.Safe
	case creating.In(last):
		return model.Unsafe
	case catalog.Matches("search query check validate lookup update", strings.ToLower(before)):
		return model.Safe
	}
	return model.Unresolved
}

// opensUpload reports whether a name is that of the start of an upload session, which lapses if it is not used.
func opensUpload(name string) bool {
	return opening.In(name) && strings.Contains(strings.ToLower(name), "upload")
}

// isPlumbing reports whether a function's name says no more than that it makes a request.
func isPlumbing(name string) bool {
	return !slices.ContainsFunc(catalog.Words(name), func(word string) bool { return !plumbing.Has(word) })
}

// ofSender judges a POST by the name of a function that sends it.
func ofSender(name string) model.Safety {
	if signing.Starts(name) || uploading.In(name) {
		return model.Safe
	}
	if asking.Starts(name) || catalog.Matches("allowed permitted authorized", strings.ToLower(name)) {
		return model.Read
	}
	if words := catalog.Words(name); len(words) > 1 && creating.Has(words[0]) && signalling.Has(words[len(words)-1]) {
		return model.Safe
	}
	// "postSearch" and "postAsGet" say how it is sent, and then what it is.
	if words := catalog.Words(name); len(words) > 1 && plumbing.Has(words[0]) && querying.Has(words[len(words)-1]) && !catalog.Matches("status link url quote", words[len(words)-1]) {
		return model.Read
	}
	if safety := OfMethodName(name); safety != model.Unresolved {
		return safety
	}
	// The noun may come first, as in "SecretList" and "ChannelEdit".
	switch creates := creating.In(name); {
	case !creates && reading.In(name):
		return model.Read
	case !creates && converging.In(name):
		return model.Safe
	case announcing.In(name):
		return model.Unsafe
	}
	return model.Unresolved
}

// OfMethodName judges a remote method by the verb that its name starts with.
func OfMethodName(name string) model.Safety {
	name = strings.TrimPrefix(name[strings.LastIndexByte(name, '/')+1:], "Batch")
	switch {
	case querying.Starts(name), asksModel(name):
		return model.Read
	case converging.Starts(name), signing.In(name), strings.Contains(name, "OrUpdate"), strings.Contains(name, "IfNot"):
		return model.Safe
	case strings.HasPrefix(name, "Create") && uniquelyNamed.Has(name[len("Create"):]):
	case creating.Starts(name):
		return model.Unsafe
	}
	return model.Unresolved
}

// asksModel reports whether a name is like CreateChatCompletion.
func asksModel(name string) bool {
	words := catalog.Words(name)
	return len(words) > 1 && words[0] == "create" && inferred.Has(words[len(words)-1])
}

// absoluteURL matches a scheme, any user and password, the host and any port.
var absoluteURL = regexp.MustCompile(`^[^/?]*://(?:[^/?]*@)?([^/?:]*)[^/?]*/?`)

// Path returns a URL without its scheme and host.
func Path(url string) string {
	if start := absoluteURL.FindString(url); start != "" {
		return "/" + url[len(start):]
	}
	return strings.TrimPrefix(url, flow.Hole)
}

// Host returns the host of a URL, or "" if it is not known.
func Host(url string) string {
	match := absoluteURL.FindStringSubmatch(url)
	if match == nil {
		return ""
	}
	host := strings.TrimSuffix(match[1], flow.Hole)
	if strings.Contains(host, flow.Hole) {
		return ""
	}
	return host
}

var loopback = regexp.MustCompile(`^(\w+://)?(localhost|127\.0\.0\.1|\[::1\])([:/]|$)`)

// IsLoopback reports whether a URL or an address is known to be on this machine.
func IsLoopback(address string) bool { return loopback.MatchString(address) }

// HasFixedServer reports whether both the host and the port of a URL are known.
func HasFixedServer(url string) bool {
	start := absoluteURL.FindString(url)
	return start != "" && !strings.Contains(start, flow.Hole)
}

var waiting = catalog.NewVocabulary("watch watcher subscribe tail follow sse longpoll websocket stream streaming")

// Lingers reports whether a function's name says that its calls wait by design.
func Lingers(name string) bool {
	lower := strings.ToLower(name)
	return waiting.In(name) && !strings.Contains(lower, "redirect") || strings.Contains(lower, "longpoll")
}

// Target returns a URL as a message shows it: its path, or else its host.
func Target(url string) string {
	path, _, _ := strings.Cut(Path(url), "?")
	if strings.Trim(path, "/"+flow.Hole) == "" || !strings.Contains(path, "/") {
		return Host(url)
	}
	return strings.ReplaceAll(strings.TrimPrefix(path, "."), "//", "/")
}

var readiness = catalog.NewVocabulary("health healthy healthz ready readiness readyz ping echo alive liveness await probe healthcheck startup reachable connectivity")

// AwaitsReadiness reports whether the name of a call or function says that it
// waits for a service to come up, which may answer anything until then.
func AwaitsReadiness(name string) bool {
	return readiness.In(name) || catalog.Matches("wait waitfor* waituntil* testconn* checkconn* getinfo serverinfo serverversion", strings.ToLower(unqualified(name)))
}

package catalog

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A KeyStrength says how surely a name is that of an idempotency key.
type KeyStrength uint8

// The strengths.
const (
	NotKey KeyStrength = iota
	// MaybeKey is a key in some APIs and a trace id in others. It can excuse a
	// retry, but is never held against one.
	MaybeKey
	// Precondition makes a write fail when it is repeated.
	Precondition
	SureKey
)

var keyNames = map[string]KeyStrength{
	"paypalrequestid": SureKey, "uniquetransactionid": SureKey, "repeatabilityrequestid": SureKey,
	"lineretrykey": SureKey, "opcretrytoken": SureKey, "amznclienttoken": SureKey,
	"clienttoken": SureKey, "clientrequesttoken": SureKey, "natsmsgid": SureKey,
	"clientorderid": SureKey, "newclientorderid": SureKey, "clientoid": SureKey, "clordid": SureKey,
	"clientmsgid": SureKey, "incidentkey": MaybeKey, "outtradeno": SureKey, "insertid": MaybeKey,
	"requestid": MaybeKey, "clientrequestid": MaybeKey, "messageid": MaybeKey, "eventid": MaybeKey,
	"transactionid":   MaybeKey,
	"callerreference": MaybeKey, "requesttoken": MaybeKey, "creationtoken": MaybeKey,
	"ifmatch": Precondition, "ifnonematch": Precondition, "ifunmodifiedsince": Precondition,
}

// Fold returns a name without case, separators or the "x" of a header.
func Fold(name string) string {
	name = strings.TrimPrefix(strings.ToLower(name), "x-")
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' {
			return -1
		}
		return r
	}, name)
}

// KeyName judges the name of a header, field or parameter.
func KeyName(name string) KeyStrength {
	const shortest, longest = 7, 48
	if strings.EqualFold(name, "ce-id") {
		return MaybeKey // CloudEvents
	}
	if len(name) < shortest || len(name) > longest {
		return NotKey
	}
	if strings.EqualFold(name, "webhook-id") || strings.EqualFold(name, "svix-id") {
		return SureKey // as a header; a field of that name identifies the endpoint
	}
	isHeader := strings.HasPrefix(name, "X-") || strings.HasPrefix(name, "x-")
	name = Fold(name)
	switch {
	case Matches("*deliveryid *hookdelivery *hookeventid", name), isHeader && strings.HasSuffix(name, "delivery"):
		return MaybeKey
	case !strings.Contains(name, "idem") && !strings.Contains(name, "dedup"):
		return keyNames[name]
	case Matches("*idempoten*key *idempoten*token *idempoten*id *idempotency *idempotence *idemkey *idempkey *dedup*key *dedup*id *dedup*token deduplicationheader", name):
		return SureKey
	}
	return NotKey
}

// IsOwnID reports whether a field is the identity of the record that holds it. One that the sender generates is a key.
func IsOwnID(name string) bool { return Matches("id uuid", strings.ToLower(name)) }

// NamesObject reports whether a key also identifies what it has created, so that later calls may refer to it.
func NamesObject(key string) bool {
	return Matches("*orderid *oid *ordid *tradeno clientmsgid", Fold(key))
}

// TellingNames lists the functions whose name stands in for an effect that cannot be seen.
var TellingNames = strings.Fields(`Charge ChargeCard ChargeCustomer Pay Refund Payout Debit Withdraw Book
	TransferFunds TransferMoney PlaceOrder SubmitOrder ProcessPayment CapturePayment
	CreateCharge CreatePayment CreateRefund CreateOrder CreateBooking CreateReservation CreateInvoice
	ReserveInventory SendEmail SendMail SendSMS`)

// Words splits an identifier, a path or a sentence into lower-case words.
func Words(s string) []string {
	var words []string
	for word := range wordsOf(s) {
		words = append(words, strings.ToLower(word))
	}
	return words
}

// wordsOf yields the words of s as they are written.
func wordsOf(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for field := range strings.FieldsFuncSeq(s, func(r rune) bool { return !unicode.IsLetter(r) }) {
			start, previous := 0, rune(0)
			for i, r := range field {
				if i > 0 && unicode.IsUpper(r) {
					if next, _ := utf8.DecodeRuneInString(field[i+utf8.RuneLen(r):]); unicode.IsLower(previous) || unicode.IsLower(next) {
						if !yield(field[start:i]) {
							return
						}
						start = i
					}
				}
				previous = r
			}
			if !yield(field[start:]) {
				return
			}
		}
	}
}

// A Vocabulary is a set of lower-case words.
type Vocabulary []string

// NewVocabulary returns the vocabulary of words separated by spaces.
func NewVocabulary(words string) Vocabulary { return strings.Fields(words) }

// In reports whether s has a word of the vocabulary.
func (v Vocabulary) In(s string) bool {
	for word := range wordsOf(s) {
		if v.Has(word) {
			return true
		}
	}
	return false
}

// Starts reports whether s starts with a word of the vocabulary.
func (v Vocabulary) Starts(s string) bool {
	for word := range wordsOf(s) {
		return v.Has(word)
	}
	return false
}

// Has reports whether word is in the vocabulary, in whatever case.
func (v Vocabulary) Has(word string) bool {
	return slices.ContainsFunc(v, func(known string) bool { return len(known) == len(word) && strings.EqualFold(known, word) })
}

// A Habit is what a function that cannot be seen into does, going by the
// conventions of Go names.
type Habit uint8

// The habits.
const (
	Fills     Habit = 1 << iota // stores into its pointer arguments
	Absorbs                     // adds its arguments to its receiver or first argument
	Advances                    // moves its receiver on to another item
	Pauses                      // waits
	Inquires                    // looks something up
	Complains                   // makes an error
	Logs                        // records, and changes nothing
)

var habits = map[Habit]Vocabulary{
	Fills:     NewVocabulary("unmarshal decode scan sscan sscanf bind should parse read load process var visit fill"),
	Absorbs:   NewVocabulary("write set add encode fprint fprintf fprintln copy execute put append store push create insert"),
	Advances:  NewVocabulary("next scan pop dequeue recv receive pick take accept rotate advance shift poll fetch read claim"),
	Pauses:    NewVocabulary("sleep wait pause delay backoff after throttle"),
	Inquires:  NewVocabulary("get find lookup exists list search query check has fetch retrieve status describe"),
	Complains: NewVocabulary("new err error errorf wrap wrapf"),
	Logs:      NewVocabulary("log logf print printf println debug debugf debugw info infof infow warn warnf warnw warning warningf error errorf errorw trace tracef observe inc"),
}

// Destinations lists the fields that say which queue or topic a message goes to. Each keeps its own keys.
var Destinations = []string{"QueueUrl", "TopicArn"}

// InsertHook is the method that an ORM calls on a row before it inserts it, and that may fill in its id.
const InsertHook = "BeforeCreate"

// NextWait is the method by which a retry asks a schedule of the user's for its next wait.
const NextWait = "NextBackOff"

// Classifier is the method by which eapache's retrier asks a value of the user's about an error, and ClassifiedRetry its answer for another attempt.
const (
	Classifier      = "Classify"
	ClassifiedRetry = 2
)

// SyncLookup is the method that looks an entry up in a map that goroutines share.
const SyncLookup = "sync.Map.Load"

// SyncOffer stores a value unless there is one, and returns whichever is kept.
const SyncOffer = "sync.Map.LoadOrStore"

// Fatal holds the names of functions that end the process.
const Fatal = "Fatal Fatalf Fatalln Fatalw fatal fatalf Die Dief die dief"

var (
	choosing  = NewVocabulary("next pick choose select least best random available healthy")
	balancing = NewVocabulary("balancer picker resolver router discovery")
	serving   = NewVocabulary("backend endpoint host node server peer replica upstream addr address proxy mirror instance")
)

// Picks reports whether a method hands out one element after another, going by its name or its receiver's.
func Picks(receiver, name string) bool {
	return Matches("Next Pop Pick Choose Dequeue", name) || balancing.In(receiver)
}

// Dequeues reports whether a method, given as "pkg.Type.Method", is the Get of a queue.
func Dequeues(method string) bool { return Matches("*queue*.get", strings.ToLower(method)) }

// PicksServer reports whether a function chooses among servers, going by its name and its result's.
func PicksServer(name, result string) bool {
	return choosing.In(name) && (serving.In(name) || serving.In(result))
}

// NamesServer reports whether a parameter says which server a call goes to.
func NamesServer(param string) bool {
	return Matches("endpoint host server region baseurl upstream", Fold(param))
}

// Rewinds reports whether a function value is named for taking a stream back to its start.
func Rewinds(name string) bool {
	return Matches("rewind* seek* reset *resetbody *resetreader *resetstream", Fold(name))
}

// HandmadeKind returns the policy that a type is named for, or "".
func HandmadeKind(typ string) Kind {
	switch typ = strings.ToLower(typ); {
	case strings.HasSuffix(typ, "breaker") && !strings.HasSuffix(typ, "tiebreaker"):
		return Circuit
	case Matches("*ratelimiter limiter tokenbucket leakybucket", typ):
		return RateLimiter
	}
	return ""
}

// HabitsOf returns the habits that a function's name suggests.
func HabitsOf(name string) Habit {
	var all Habit
	for habit, vocabulary := range habits {
		if vocabulary.Starts(name) || habit == Fills && Matches("*Var *VarP", name) {
			all |= habit
		}
	}
	if strings.HasSuffix(name, "At") {
		all &^= Advances // it is told where
	}
	return all
}

// VerdictName reports whether a field of a reply says if the request worked,
// and if so whether true means that it did. A status says so only as a number
// or a bool: as a text it is the state of something.
func VerdictName(name string, isText bool) (verdict, positive bool) {
	switch name = Fold(name); name {
	case "ok", "success", "succeeded", "issuccess":
		return true, true
	case "status", "state", "result", "ret":
		return !isText, true
	}
	return strings.HasSuffix(name, "code") || strings.HasPrefix(name, "err") || strings.HasSuffix(strings.TrimSuffix(name, "s"), "error") || name == "msg" || name == "message", false
}

// IsRoundName reports whether a field or header counts attempts, and so differs
// between them without making the request another one.
func IsRoundName(name string) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, "attempt") || strings.Contains(name, "retry") || strings.HasSuffix(name, "retries")
}

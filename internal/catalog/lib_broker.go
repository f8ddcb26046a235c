package catalog

import "time"

var (
	publish = &Send{Protocol: Broker, Judge: Unsafe}
	// These have a timeout by default, or do not wait for the broker.
	boundedPublish = &Send{Protocol: Broker, Judge: Unsafe, Client: unknown}
	boundedLookUp  = &Send{Protocol: Broker, Judge: Reads, Client: unknown}
	consume        = &Send{Protocol: Broker, Judge: Reads, Lingers: true}
)

var saramaProducer = Settings{Repeats: arg(1, "Producer", "Retry", "Max"), Deduplicates: arg(1, "Producer", "Idempotent")}

// Both of NATS's interfaces have these stores.
var (
	natsReads  = Func{On: "KeyValue ObjectStore", Names: "Get* List Keys History", Send: boundedStore(Reads, Source{})}
	natsWrites = Func{On: "KeyValue ObjectStore", Names: "Put* Create Update* Delete Purge", Send: boundedStore(Safe, Source{})}
)

var brokers = []*Library{
	{
		Name: "sarama", Packages: "github.com/IBM/sarama github.com/Shopify/sarama",
		Types: []Type{{
			Names: "SyncProducer AsyncProducer", Layers: []Kind{Retries, TimeLimit}, DefaultTimeout: 30 * time.Second,
			Retry: Retry{Default: 4, Repeats: Network, Implicit: true, DefaultWait: 100 * time.Millisecond},
		}},
		Funcs: []Func{
			{Names: "NewConfig", New: "Config"},
			{Names: "NewSyncProducer", New: "SyncProducer", Set: saramaProducer},
			{Names: "NewAsyncProducer", New: "AsyncProducer", Set: saramaProducer},
			{On: "SyncProducer", Names: "SendMessage SendMessages", Send: publish},
			{On: "AsyncProducer", Names: "Input", Send: &Send{Protocol: Broker, Judge: Unsafe, Lingers: true}}, // nobody waits for it
			{On: "ClusterAdmin", Names: "List* Describe*", Send: boundedLookUp},
			{On: "ClusterAdmin", Names: "CreateTopic DeleteTopic", Send: &Send{Protocol: Broker, Judge: Safe, Client: unknown}},
		},
		// The constants of KError go by number.
		Errors: map[string]Outcomes{"7": Of(Timeout), "20": Of(Timeout), "19": Of(Refused), "5": Of(Refused), "6": Of(Refused), "ErrOutOfBrokers": Of(Refused)},
	},
	{
		Name: "kafka-go", Packages: "github.com/segmentio/kafka-go", Module: "github.com/segmentio/kafka-go",
		Types: []Type{{
			Names: "Writer WriterConfig", Fields: map[string]Setting{"MaxAttempts": Attempts, "WriteTimeout": Limit},
			Layers: []Kind{Retries, TimeLimit}, DefaultTimeout: 10 * time.Second,
			Retry: Retry{Default: 10, Zero: 10, Negative: 10, Repeats: Network, Implicit: true, DefaultWait: 100 * time.Millisecond},
		}},
		Funcs: []Func{
			{Names: "NewWriter", New: "Writer", Merge: merge(arg(0))},
			{On: "Writer", Names: "WriteMessages", Send: publish},
			{On: "Dialer", Names: "LookupPartition LookupPartitions LookupLeader", Send: boundedLookUp},
			{On: "Reader", Names: "ReadMessage FetchMessage", Send: consume},
			{On: "Reader", Names: "CommitMessages", Send: &Send{Protocol: Broker, Judge: Safe}},
		},
		Errors: map[string]Outcomes{"7": Of(Timeout), "5": Of(Refused), "6": Of(Refused), "3": Of(Refused)},
	},
	{
		Name: "NATS", Packages: "github.com/nats-io/nats.go", Module: "github.com/nats-io/nats.go",
		Types: []Type{{Names: "Conn"}, {Names: "JetStream JetStreamContext", Layers: timingOut, DefaultTimeout: 5 * time.Second}},
		Funcs: []Func{
			{Names: "Connect", New: "Conn", Send: sqlDial, Returns: subject},
			{Names: "Context", Set: Settings{Context: arg(0)}},
			{Names: "MsgId", Set: Settings{Key: arg(0)}},
			{Names: "ExpectLast*", Set: Settings{"If-Match": arg(0)}},
			{Names: "NewMsg", New: "Msg", Set: Settings{"Subject": arg(0), "Header": fresh("Header")}},
			{On: "Header", Names: "Set Add", Op: MapSet},
			{On: "Conn", Names: "Publish*", Send: boundedPublish},
			{On: "Conn", Names: "Request*WithContext", Send: &Send{Protocol: Broker}},
			{On: "Conn", Names: "Request RequestMsg", Send: &Send{Protocol: Broker, Client: unknown}},
			{On: "JetStream", Names: "Publish PublishMsg PublishAsync PublishMsgAsync", Send: publish},
			natsReads, natsWrites,
		},
		Errors: map[string]Outcomes{"ErrTimeout": Of(Timeout), "ErrNoResponders": Of(Refused), "ErrNoStreamResponse": Of(Refused), "ErrConnectionClosed": Of(Refused)},
	},
	{
		Name: "JetStream", Packages: "github.com/nats-io/nats.go/jetstream",
		Types: []Type{{Names: "JetStream Publisher", Layers: timingOut, DefaultTimeout: 5 * time.Second}},
		Funcs: []Func{
			{Names: "WithMsgID", Set: Settings{Key: arg(0)}},
			{Names: "WithExpectLast*", Set: Settings{"If-Match": arg(0)}},
			{On: "Publisher", Names: "Publish PublishMsg PublishAsync PublishMsgAsync", Send: publish},
			natsReads, natsWrites,
		},
		Errors: map[string]Outcomes{"ErrNoStreamResponse": Of(Refused)},
	},
	{
		Name: "amqp091", Packages: "github.com/rabbitmq/amqp091-go github.com/streadway/amqp",
		// The broker does not deduplicate on a message's id.
		Types: []Type{{Names: "Publishing", Fields: map[string]Setting{"MessageId": Name}}},
		Funcs: []Func{
			{Names: "Dial*", Send: &Send{Protocol: Dial, Judge: Safe, Client: unknown}},
			{On: "Channel", Names: "Publish*", Send: publish},
		},
		Errors: map[string]Outcomes{"ErrClosed": Of(Refused), "Error": Of(Reset, Refused)},
	},
	{
		Name: "franz-go", Packages: "github.com/twmb/franz-go/pkg/kgo", Module: "github.com/twmb/franz-go",
		Types: []Type{{
			Names: "Client", Layers: []Kind{TimeLimit, Retries},
			Retry: Retry{Default: Endless, Repeats: Network, Implicit: true, DefaultWait: 250 * time.Millisecond, Jitters: true},
		}},
		Funcs: []Func{
			{Names: "NewClient", New: "Client", Defaults: Settings{Deduplicates: yes}, Merge: merge(last)},
			{Names: "DisableIdempotentWrite", Set: Settings{Deduplicates: no}},
			{Names: "RecordRetries", Set: Settings{Repeats: arg(0)}},
			{Names: "RecordDeliveryTimeout", Set: Settings{Limit: arg(0)}},
			{On: "Client", Names: "ProduceSync", Send: publish},
			{On: "Client", Names: "Produce TryProduce", Send: &Send{Protocol: Broker, Judge: Unsafe, Lingers: true}}, // nobody waits for these
			{On: "Client", Names: "Ping", Send: boundedLookUp},
			{On: "Client", Names: "PollFetches PollRecords", Send: consume},
		},
		Errors: map[string]Outcomes{"ErrMaxBuffered": Of(Refused), "ErrRecordTimeout": Of(Timeout), "ErrRecordRetries": Of(Reset)},
	},
	{
		Name: "Pub/Sub", Packages: "cloud.google.com/go/pubsub cloud.google.com/go/pubsub/v2", Module: "cloud.google.com/go/internal/pubsub",
		Types: []Type{{
			Names: "Topic Publisher", Layers: []Kind{TimeLimit, Retries}, DefaultTimeout: time.Minute,
			Retry: Retry{Default: Endless, Repeats: Transient, Implicit: true, DefaultWait: 100 * time.Millisecond, Jitters: true},
		}},
		Funcs: []Func{
			{On: "Client", Names: "Topic TopicInProject", New: "Topic"},
			{On: "Client", Names: "Publisher", New: "Publisher"},
			{On: "Topic Publisher", Names: "Publish", Send: publish},
			{On: "Subscription Subscriber", Names: "Receive", Send: consume},
		},
		Errors: map[string]Outcomes{"ErrTopicStopped": Of(Refused), "ErrPublisherStopped": Of(Refused), "ErrPublishingPaused": Of(Refused)},
	},
	{
		Name: "Go CDK", Packages: "gocloud.dev/pubsub",
		Funcs: []Func{{On: "Topic", Names: "Send", Send: publish}, {On: "Subscription", Names: "Receive", Send: consume}},
	},
	{Name: "go-nsq", Packages: "github.com/nsqio/go-nsq", Funcs: []Func{{On: "Producer", Names: "*Publish *PublishAsync", Send: boundedPublish}}},
	{
		Name: "Paho MQTT", Packages: "github.com/eclipse/paho.mqtt.golang",
		Funcs: []Func{
			{On: "Client", Names: "Connect", Send: sqlDial},
			{On: "Client", Names: "Publish", Send: boundedPublish},
		},
	},
	{
		Name: "asynq", Packages: "github.com/hibiken/asynq",
		Funcs: []Func{
			{Names: "TaskID", Set: Settings{Key: arg(0)}},
			{Names: "Unique", Set: Settings{"If-None-Match": arg(0)}},
			{On: "Client", Names: "Enqueue EnqueueContext", Send: &Send{Protocol: Broker, Judge: Unsafe, Client: unknown, AnyQueue: true}},
		},
		Errors: map[string]Outcomes{"ErrDuplicateTask": Of(Duplicate), "ErrTaskIDConflict": Of(Duplicate)},
	},
	{
		// Whether a message's UUID deduplicates is up to the broker behind it.
		Name: "Watermill", Packages: "github.com/ThreeDotsLabs/watermill/message",
		Funcs: []Func{{On: "Publisher", Names: "Publish", Send: &Send{Protocol: Broker, Client: unknown}}},
	},
}

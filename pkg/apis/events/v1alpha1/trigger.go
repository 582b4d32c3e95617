package v1alpha1

import "k8s.io/apimachinery/pkg/runtime"

// Trigger is an action, and the rules for running it.
type Trigger struct {
	TriggerAction `json:",inline"`

	// dlqTrigger runs on the same events after the last failed attempt. Neither may have atLeastOnce: false.
	DLQTrigger *DLQTrigger `json:"dlqTrigger,omitempty"`
}

// DLQTrigger is the action of last resort. Its conditions and rateLimit have no effect.
type DLQTrigger struct {
	TriggerAction `json:",inline"`

	// dlqTrigger has no effect here.
	DLQTrigger *runtime.RawExtension `json:"dlqTrigger,omitempty"`
}

// TriggerAction is what a trigger and its dlqTrigger both have.
type TriggerAction struct {
	// template has the name, the conditions and the action.
	Template *TriggerTemplate `json:"template,omitempty"`
	// parameters edits the template for each firing, with paths such as slack.channel.
	Parameters []Parameter `json:"parameters,omitempty"`
	// policy decides whether an attempt has succeeded.
	Policy *Policy `json:"policy,omitempty"`
	// retryStrategy repeats a failed attempt. Without it a target that fails is waited out for 24 hours.
	RetryStrategy *Backoff `json:"retryStrategy,omitempty"`
	// rateLimit spaces the attempts out.
	RateLimit *RateLimit `json:"rateLimit,omitempty"`
	// atLeastOnce: true runs the firings one at a time, in order. Left out, they run in parallel, and none is lost either.
	// With false each is tried once, and a crash loses those under way.
	AtLeastOnce *bool `json:"atLeastOnce,omitempty"`
}

// TriggerTemplate has one kind of action set.
type TriggerTemplate struct {
	// name is unique in the Sensor.
	Name string `json:"name,omitempty"`
	// conditions joins names of dependencies with &&, || and parentheses. The default is all of them, with &&.
	Conditions string `json:"conditions,omitempty"`
	// conditionsReset forgets the events that wait for the rest of the conditions.
	ConditionsReset []ConditionsReset `json:"conditionsReset,omitempty"`

	// k8s creates, changes or deletes a Kubernetes object.
	K8s *K8sTrigger `json:"k8s,omitempty"`
	// argoWorkflow submits or controls an Argo Workflow.
	ArgoWorkflow *WorkflowTrigger `json:"argoWorkflow,omitempty"`
	// http sends a request.
	HTTP *HTTPTrigger `json:"http,omitempty"`
	// kafka produces a record.
	Kafka *KafkaTrigger `json:"kafka,omitempty"`
	// nats publishes a message.
	NATS *NATSTrigger `json:"nats,omitempty"`
	// slack posts a message.
	Slack *SlackTrigger `json:"slack,omitempty"`
	// log writes the events to the pod's log.
	Log *LogTrigger `json:"log,omitempty"`
	// email sends a message.
	Email *EmailTrigger `json:"email,omitempty"`

	// awsLambda is Unsupported.
	AWSLambda *runtime.RawExtension `json:"awsLambda,omitempty"`
	// azureEventHubs is Unsupported.
	AzureEventHubs *runtime.RawExtension `json:"azureEventHubs,omitempty"`
	// azureServiceBus is Unsupported.
	AzureServiceBus *runtime.RawExtension `json:"azureServiceBus,omitempty"`
	// custom is Unsupported.
	Custom *runtime.RawExtension `json:"custom,omitempty"`
	// openWhisk is Unsupported.
	OpenWhisk *runtime.RawExtension `json:"openWhisk,omitempty"`
	// pulsar is Unsupported.
	Pulsar *runtime.RawExtension `json:"pulsar,omitempty"`
}

// ConditionsReset is one occasion to forget held events.
type ConditionsReset struct {
	// byTime does so on a schedule.
	ByTime *ResetByTime `json:"byTime,omitempty"`
}

// ResetByTime is a schedule.
type ResetByTime struct {
	// cron has five fields.
	Cron string `json:"cron,omitempty"`
	// timezone is an IANA name. The default is UTC.
	Timezone string `json:"timezone,omitempty"`
}

// Parameter takes a value from an event and puts it somewhere.
type Parameter struct {
	// src says where the value comes from.
	Src *ParameterSource `json:"src,omitempty"`
	// dest is an sjson path.
	Dest string `json:"dest,omitempty"`
	// operation is overwrite, the default, append or prepend.
	Operation string `json:"operation,omitempty"`
}

// ParameterSource tries the template, then the key, then value. With a data field set, the context fields are not used.
type ParameterSource struct {
	// dependencyName names the dependency whose event is read.
	DependencyName string `json:"dependencyName,omitempty"`
	// dataTemplate is a Go template with sprig's functions. The payload is .Input.
	DataTemplate string `json:"dataTemplate,omitempty"`
	// dataKey is a gjson path into the payload.
	DataKey string `json:"dataKey,omitempty"`
	// contextTemplate is a template whose .Input is the event's attributes.
	ContextTemplate string `json:"contextTemplate,omitempty"`
	// contextKey names an attribute.
	ContextKey string `json:"contextKey,omitempty"`
	// value is used when the others give nothing, or the dependency is not part of the firing.
	Value *string `json:"value,omitempty"`
	// useRawData keeps the JSON type of what a key finds, and reads value as JSON if it is valid as that.
	// All else, a template's output too, is written as a string.
	UseRawData bool `json:"useRawData,omitempty"`
}

// Policy decides whether an attempt has succeeded.
type Policy struct {
	// k8s is for k8s and argoWorkflow.
	K8s *K8sPolicy `json:"k8s,omitempty"`
	// status is for http.
	Status *StatusPolicy `json:"status,omitempty"`
}

// K8sPolicy waits for the object to carry labels.
type K8sPolicy struct {
	// labels must all be there.
	Labels map[string]string `json:"labels,omitempty"`
	// backoff spaces out the looks, and counts them.
	Backoff *Backoff `json:"backoff,omitempty"`
	// errorOnBackoffTimeout fails the attempt when they run out.
	ErrorOnBackoffTimeout bool `json:"errorOnBackoffTimeout,omitempty"`
}

// StatusPolicy lists the good answers.
type StatusPolicy struct {
	// allow lists status codes. Without it, all but 429 and 5xx are good.
	Allow []int32 `json:"allow,omitempty"`
}

// RateLimit spaces attempts evenly. Idle time earns a burst of up to ten more.
type RateLimit struct {
	// requestsPerUnit is 1 or more.
	RequestsPerUnit int32 `json:"requestsPerUnit,omitempty"`
	// unit is Second, the default, Minute or Hour.
	Unit string `json:"unit,omitempty"`
}

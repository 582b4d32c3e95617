package v1alpha1

import corev1 "k8s.io/api/core/v1"

// Endpoint is a route that takes HTTP requests.
type Endpoint struct {
	// endpoint is the path.
	Endpoint string `json:"endpoint,omitempty"`
	// port is the port's number, as text.
	Port string `json:"port,omitempty"`
	// method is GET or POST.
	Method string `json:"method,omitempty"`
	// url is where the port is reached from outside. GitHub and GitLab hooks are registered only with it.
	URL string `json:"url,omitempty"`
	// authSecret holds a token that requests must carry as "Authorization: Bearer <token>".
	AuthSecret *corev1.SecretKeySelector `json:"authSecret,omitempty"`
	// serverCertSecret holds a PEM certificate, and turns TLS on for the port. It needs serverKeySecret.
	ServerCertSecret *corev1.SecretKeySelector `json:"serverCertSecret,omitempty"`
	// serverKeySecret holds the certificate's PEM key.
	ServerKeySecret *corev1.SecretKeySelector `json:"serverKeySecret,omitempty"`
	// maxPayloadSize bounds a request's body, in bytes. The default is 1048576, and 26214400 for github and gitlab.
	MaxPayloadSize *int64 `json:"maxPayloadSize,omitempty"`
}

// WebhookSource takes HTTP requests.
type WebhookSource struct {
	Endpoint     `json:",inline"`
	EventOptions `json:",inline"`
}

// HookEndpoint is the route of a GitHub or GitLab source.
type HookEndpoint struct {
	Endpoint `json:",inline"`

	// metadata has no effect here. Set it on the source.
	Metadata map[string]string `json:"metadata,omitempty"`
}

// GitHubSource takes GitHub's webhooks. With a token or an app, and webhook.url, it also registers them.
type GitHubSource struct {
	EventOptions `json:",inline"`

	// webhook is the route.
	Webhook *HookEndpoint `json:"webhook,omitempty"`
	// repositories lists those to register a hook with.
	Repositories []OwnedRepositories `json:"repositories,omitempty"`
	// organizations lists those to register a hook with, in place of repositories.
	Organizations []string `json:"organizations,omitempty"`
	// owner, with repository, is the older form of repositories.
	Owner string `json:"owner,omitempty"`
	// repository, with owner, is the older form of repositories.
	Repository string `json:"repository,omitempty"`
	// events lists those that a registered hook sends. "*" is all.
	Events []string `json:"events,omitempty"`
	// apiToken holds a token that may manage hooks.
	APIToken *corev1.SecretKeySelector `json:"apiToken,omitempty"`
	// githubApp manages hooks as an app.
	GitHubApp *GitHubApp `json:"githubApp,omitempty"`
	// webhookSecret holds the secret that deliveries must be signed with.
	WebhookSecret *corev1.SecretKeySelector `json:"webhookSecret,omitempty"`
	// insecure has GitHub accept any certificate from the route.
	Insecure bool `json:"insecure,omitempty"`
	// active has a registered hook deliver. The default is false.
	Active bool `json:"active,omitempty"`
	// contentType is json or form.
	ContentType string `json:"contentType,omitempty"`
	// githubBaseURL is the API of a GitHub Enterprise server.
	GitHubBaseURL string `json:"githubBaseURL,omitempty"`
	// githubUploadURL has no effect, since nothing is uploaded.
	GitHubUploadURL string `json:"githubUploadURL,omitempty"`
	// deleteHookOnFinish removes the hooks when the EventSource is deleted.
	DeleteHookOnFinish bool `json:"deleteHookOnFinish,omitempty"`
	// id has no effect: hooks are found by their URL.
	ID int64 `json:"id,omitempty"`
}

// OwnedRepositories lists repositories of one owner.
type OwnedRepositories struct {
	// owner is a user or an organization.
	Owner string `json:"owner,omitempty"`
	// names lists the repositories.
	Names []string `json:"names,omitempty"`
}

// GitHubApp is an installed app.
type GitHubApp struct {
	// privateKey holds the app's PEM key.
	PrivateKey *corev1.SecretKeySelector `json:"privateKey,omitempty"`
	// appID identifies the app.
	AppID int64 `json:"appID,omitempty"`
	// installationID identifies its installation.
	InstallationID int64 `json:"installationID,omitempty"`
}

// GitLabSource takes GitLab's webhooks. With webhook.url it also registers them.
type GitLabSource struct {
	EventOptions `json:",inline"`

	// webhook is the route.
	Webhook *HookEndpoint `json:"webhook,omitempty"`
	// projects lists those to register a hook with, by ID or path.
	Projects []string `json:"projects,omitempty"`
	// projectID is the older form of projects.
	ProjectID string `json:"projectID,omitempty"`
	// groups lists those to register a hook with, by ID or path.
	Groups []string `json:"groups,omitempty"`
	// events lists those that a registered hook sends, such as PushEvents.
	Events []string `json:"events,omitempty"`
	// gitlabBaseURL is the GitLab server.
	GitLabBaseURL string `json:"gitlabBaseURL,omitempty"`
	// accessToken holds a token that may manage hooks.
	AccessToken *corev1.SecretKeySelector `json:"accessToken,omitempty"`
	// secretToken holds the token that deliveries must carry.
	SecretToken *corev1.SecretKeySelector `json:"secretToken,omitempty"`
	// enableSSLVerification has GitLab verify the route's certificate. The default is true.
	EnableSSLVerification *bool `json:"enableSSLVerification,omitempty"`
	// deleteHookOnFinish removes the hooks when the EventSource is deleted.
	DeleteHookOnFinish bool `json:"deleteHookOnFinish,omitempty"`
}

package evidence

import "time"

// Azure is what Resource Manager says of the deployment. Each read fails alone.
type Azure struct {
	// Identity is who the reads were made as.
	Identity    string                `json:"identity,omitempty"`
	App         Fact[ContainerApp]    `json:"app,omitzero"`
	Revisions   Fact[[]Revision]      `json:"revisions,omitzero"`
	Auth        Fact[AuthConfig]      `json:"auth,omitzero"`
	Cosmos      Fact[[]CosmosAccount] `json:"cosmos,omitzero"`
	FunctionApp Fact[Resource]        `json:"function_app,omitzero"`
}

// Resource locates an Azure resource for a printed command.
type Resource struct {
	Name          string `json:"name"`
	ResourceGroup string `json:"resource_group"`
	Subscription  string `json:"subscription"`
}

// ContainerApp is the app's configuration, without any secret.
type ContainerApp struct {
	Resource
	Stopped bool `json:"stopped,omitempty"`
	// AzdService is the azd-service-name tag.
	AzdService          string `json:"azd_service,omitempty"`
	LatestRevision      string `json:"latest_revision,omitempty"`
	LatestReadyRevision string `json:"latest_ready_revision,omitempty"`
	// PinnedRevision is the revision that the target's host names, directly or by a label.
	PinnedRevision    string `json:"pinned_revision,omitempty"`
	MultipleRevisions bool   `json:"multiple_revisions,omitempty"`
	// Ingress is nil when the app has none.
	Ingress *Ingress `json:"ingress,omitempty"`
	// InternalEnvironment says that the whole environment is reachable only from its network.
	InternalEnvironment bool              `json:"internal_environment,omitempty"`
	MinReplicas         int               `json:"min_replicas"`
	MaxReplicas         int               `json:"max_replicas"`
	Containers          []Container       `json:"containers,omitempty"`
	OutboundAddresses   []string          `json:"outbound_addresses,omitempty"`
	Identities          []ManagedIdentity `json:"identities,omitempty"`
}

// Ingress is how requests reach a Container App.
type Ingress struct {
	Host          string   `json:"host"`
	External      bool     `json:"external"`
	TargetPort    int      `json:"target_port"`
	AllowInsecure bool     `json:"allow_insecure,omitempty"`
	IPRules       []IPRule `json:"ip_rules,omitempty"`
}

// IPRule is one of an ingress's IP restrictions.
type IPRule struct {
	Name  string `json:"name"`
	Range string `json:"range"`
	Allow bool   `json:"allow"`
}

// Container is one container of the app's newest template.
type Container struct {
	Name   string        `json:"name"`
	Image  string        `json:"image"`
	Memory string        `json:"memory,omitempty"`
	Probes []HealthProbe `json:"probes,omitempty"`
	// ClientID and DevBypassAuth are the settings AZURE_CLIENT_ID and DEV_BYPASS_AUTH.
	ClientID      string `json:"client_id,omitempty"`
	DevBypassAuth bool   `json:"dev_bypass_auth,omitempty"`
	// ClientIDIsSecret says that AZURE_CLIENT_ID is set, but to a secret, so ClientID is unknown.
	ClientIDIsSecret bool `json:"client_id_is_secret,omitempty"`
}

// HealthProbe is one of the platform's HTTP probes.
type HealthProbe struct {
	Type string `json:"type"`
	Path string `json:"path"`
	Port int    `json:"port"`
}

// ManagedIdentity is an identity assigned to the app. ClientID is empty for the system-assigned one.
type ManagedIdentity struct {
	Name        string `json:"name,omitempty"`
	ClientID    string `json:"client_id,omitempty"`
	PrincipalID string `json:"principal_id"`
}

// Revision is one revision. Its states are Azure's own words, in any letter case.
type Revision struct {
	Name              string    `json:"name"`
	Created           time.Time `json:"created,omitzero"`
	Active            bool      `json:"active"`
	TrafficWeight     int       `json:"traffic_weight"`
	ReplicaCount      int       `json:"replica_count"`
	HealthState       string    `json:"health_state,omitempty"`
	ProvisioningState string    `json:"provisioning_state,omitempty"`
	RunningState      string    `json:"running_state,omitempty"`
	// Details joins provisioningError and runningStateDetails.
	Details  string    `json:"details,omitempty"`
	Replicas []Replica `json:"replicas,omitempty"`
}

// Replica is one replica of an active revision, over all its containers.
type Replica struct {
	Name     string    `json:"name"`
	Created  time.Time `json:"created,omitzero"`
	Ready    bool      `json:"ready"`
	Restarts int       `json:"restarts,omitempty"`
	Details  string    `json:"details,omitempty"`
}

// AuthConfig is the app's built-in authentication. Enabled is false when it was never set up.
type AuthConfig struct {
	Enabled   bool     `json:"enabled"`
	ClientID  string   `json:"client_id,omitempty"`
	Issuer    string   `json:"issuer,omitempty"`
	Audiences []string `json:"audiences,omitempty"`
	// LimitsCallers tells an empty allowedApplications, which admits nobody, from an absent one.
	LimitsCallers bool     `json:"limits_callers,omitempty"`
	Callers       []string `json:"callers,omitempty"`
	// LimitsPrincipals says that further checks on users or groups apply.
	LimitsPrincipals bool `json:"limits_principals,omitempty"`
}

// CosmosAccount is an account that the app's settings name.
type CosmosAccount struct {
	Resource
	PublicAccessDisabled bool     `json:"public_access_disabled,omitempty"`
	IPRules              []string `json:"ip_rules,omitempty"`
	VNetFilter           bool     `json:"vnet_filter,omitempty"`
	PrivateEndpoint      bool     `json:"private_endpoint,omitempty"`
	KeysDisabled         bool     `json:"keys_disabled,omitempty"`
}

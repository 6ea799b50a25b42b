package rules

var configurationRules = []Rule{}

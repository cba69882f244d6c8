// Starts Swagger UI on one topic's routes. It works through all that it is given each time a route is opened, which
// for the whole schema takes many seconds.
const FIRST_TOPIC = "campaigns";

function operationsIn(paths) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, operation })));
}

function pathsOn(topic, paths) {
  const kept = {};
  for (const { path, method, operation } of operationsIn(paths)) {
    if (operation.tags.includes(topic)) kept[path] = { ...kept[path], [method]: operation };
  }
  return kept;
}

function typesUsedBy(part, types, used = {}) {
  for (const [, name] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
    if (name in used) continue;
    used[name] = types[name];
    typesUsedBy(types[name], types, used);
  }
  return used;
}

// Swagger UI's own layout has a second <main>, and puts a link inside each route's button.
function routesAlone({ React: { createElement } }) {
  const Routes = ({ getComponent }) => {
    const parts = ["SvgAssets", "operations", "Webhooks"].map((name) => createElement(getComponent(name, true)));
    return createElement("div", { className: "swagger-ui" }, createElement("div", { className: "wrapper" }, ...parts));
  };
  const DeepLink = ({ text }) => createElement("span", null, text);
  return { components: { Routes, DeepLink } };
}

// It also leaves some of its fields without a name.
function nameFields(routes) {
  for (const field of routes.querySelectorAll(":is(input, select, textarea):not([aria-label])")) {
    const parameter = field.closest("[data-param-name]")?.dataset.paramName;
    field.ariaLabel = parameter ?? (field.matches("select") ? "Example" : "Request body");
  }
}

function show(topic, schema, domNode) {
  const part = { paths: pathsOn(topic, schema.paths), webhooks: pathsOn(topic, schema.webhooks) };
  const components = { ...schema.components, schemas: typesUsedBy(part, schema.components.schemas) };
  SwaggerUIBundle({
    domNode,
    spec: { ...schema, ...part, components },
    plugins: [routesAlone],
    layout: "Routes",
    deepLinking: true,
    // Its colours for numbers are too faint.
    syntaxHighlight: false,
    tryItOutEnabled: true,
    // Its badge would send the schema's address to another host.
    validatorUrl: null,
  });
}

async function start() {
  const routes = document.getElementById("routes");
  const picker = document.getElementById("topic");
  const schema = await (await fetch(routes.dataset.schema)).json();
  const topics = [...new Set(operationsIn(schema.paths).flatMap(({ operation }) => operation.tags))].sort();
  // Swagger UI's own links are #/topic/route.
  const linked = topics.find((topic) => location.hash.split("/")[1] === encodeURIComponent(topic));
  new MutationObserver(() => nameFields(routes)).observe(routes, { childList: true, subtree: true });
  picker.append(...topics.map((topic) => new Option(topic)));
  picker.value = linked ?? FIRST_TOPIC;
  picker.addEventListener("change", () => {
    history.replaceState(null, "", `#/${encodeURIComponent(picker.value)}`);
    show(picker.value, schema, routes);
  });
  document.getElementById("topics").hidden = false;
  show(picker.value, schema, routes);
}

start();

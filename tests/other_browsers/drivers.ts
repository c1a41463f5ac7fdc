/** Starting Firefox and WebKit, each through its own WebDriver program. */

import { Builder, type WebDriver } from "selenium-webdriver";

export const BROWSERS = {
  Firefox: {
    program: "geckodriver",
    capabilities: (downloads: string) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "browser.download.folderList": 2, "browser.download.dir": downloads },
      },
    }),
  },
  WebKit: { program: "WebKitWebDriver", capabilities: () => ({ browserName: "MiniBrowser" }) },
};

/** A browser whose home and downloads are in `folder`. It closes at the end of a `using` block. */
export async function startBrowser(name: keyof typeof BROWSERS, folder: string) {
  const { program, capabilities } = BROWSERS[name];
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = listener.addr;
  listener.close();
  const server = new Deno.Command(program, {
    args: [`--port=${port}`],
    env: { HOME: folder },
    stdout: "null",
    stderr: "null",
  }).spawn();
  try {
    const address = `http://127.0.0.1:${port}`;
    await until(
      `${program} to start`,
      () => fetch(`${address}/status`).then((r) => r.ok, () => false),
    );
    const driver: WebDriver = await new Builder().usingServer(address)
      .withCapabilities(capabilities(folder)).build();
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    return { driver, [Symbol.asyncDispose]: () => driver.quit().finally(() => server.kill()) };
  } catch (error) {
    server.kill();
    throw error;
  }
}

/** Waits for something to become true. */
export async function until(what: string, test: () => unknown) {
  for (let tries = 0; !await test(); tries++) {
    if (tries === 200) throw new Error(`gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

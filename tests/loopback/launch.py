"""`launch.py PORT MODULE` runs a module as the main program, with discord.py pointed at the bridge."""

import os
import runpy
import sys
import threading

import discord
import yarl


def end_with_parent():
    # Input closes however the parent ends. Left alone, a bot would try to reconnect for ever.
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    port, module = sys.argv.pop(1), sys.argv.pop(1)
    # With only the first, a new gateway session would still dial Discord.
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    threading.Thread(target=end_with_parent, daemon=True).start()
    runpy.run_module(module, run_name="__main__")

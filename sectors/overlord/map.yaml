format: 1
title: Normandy, 1944
credit: >-
  Sector codes and terrain follow the Operation Overlord campaign at Waterloo Games. Its borders
  were never published, so these are a reconstruction. Coastline: Natural Earth, public domain.
coordinates: lonlat
surround: sea
captions:
  - {text: Baie de la Seine, at: [-0.58, 49.545]}

sides:
  allied: {name: Allies, adjective: Allied, colour: "#b3261e"}
  axis: {name: Axis, adjective: Axis, colour: "#23262b", aliases: [german, germans]}

# Which side has each one-sided rule.
special_rules:
  initiative: allied
  paradrop: allied
  landing: allied
  objectives: allied
  scenario_tie: allied

words: {objective: city, objectives: cities, landing: landing sector, paradrop: paradrop}

terrain:
  farmland:
    name: Farmland
    texture: fields
    table: Open fields, a walled farm, an orchard and long lines of sight.
  bocage:
    name: Bocage
    texture: hedges
    table: Small fields boxed in by tall hedgerows, with sunken lanes between them.
  city:
    name: City
    texture: town
    table: Close streets, a square, stone houses and rubble.
  flooded:
    name: Flooded
    texture: marsh
    table: Drowned meadows crossed by raised causeways and a bridge or two.
    flooded: true

sectors:
  Utah: {name: Utah Beach, terrain: bocage, holder: allied, landing: true}
  Omaha: {name: Omaha Beach, terrain: farmland, holder: allied, landing: true}
  Gold: {name: Gold Beach, terrain: farmland, holder: allied, landing: true}
  Juno: {name: Juno Beach, terrain: farmland, holder: allied, landing: true}
  Sword: {name: Sword Beach, terrain: farmland, holder: allied, landing: true}
  Cherbourg: {terrain: city, holder: axis, objective: true}
  Ste-Mere-Eglise: {name: Sainte-Mère-Église, terrain: city, holder: axis, objective: true}
  Carentan: {terrain: city, holder: axis, objective: true}
  Bayeux: {terrain: city, holder: axis, objective: true}
  Caen: {terrain: city, holder: axis, objective: true}
  Saint-Lo: {name: Saint-Lô, terrain: city, holder: axis, objective: true}
  Coutances: {terrain: city, holder: axis, objective: true}
  A1: {terrain: farmland, holder: axis}
  A2: {terrain: farmland, holder: axis}
  A3: {terrain: bocage, holder: axis}
  A4: {terrain: bocage, holder: axis}
  A5: {terrain: bocage, holder: axis}
  A6: {terrain: bocage, holder: axis}
  A7: {terrain: bocage, holder: axis}
  A8: {terrain: flooded, holder: axis}
  A9: {terrain: bocage, holder: axis}
  B1: {terrain: flooded, holder: axis}
  B2: {terrain: farmland, holder: axis}
  B3: {terrain: farmland, holder: axis}
  B4: {terrain: bocage, holder: axis}
  B5: {terrain: farmland, holder: axis}
  B6: {terrain: bocage, holder: axis}
  B7: {terrain: farmland, holder: axis}
  B8: {terrain: bocage, holder: axis}
  B9: {terrain: farmland, holder: axis}
  C1: {terrain: flooded, holder: axis}
  C2: {terrain: bocage, holder: axis}
  C3: {terrain: bocage, holder: axis}
  C4: {terrain: bocage, holder: axis}
  C5: {terrain: bocage, holder: axis}
  C6: {terrain: bocage, holder: axis}
  C7: {terrain: farmland, holder: axis, source: axis}
  C8: {terrain: bocage, holder: axis}
  C9: {terrain: bocage, holder: axis}
  D1: {terrain: farmland, holder: axis}
  D2: {terrain: farmland, holder: axis}
  D3: {terrain: bocage, holder: axis}
  D4: {terrain: bocage, holder: axis}
  D5: {terrain: bocage, holder: axis}
  D6: {terrain: bocage, holder: axis}
  D7: {terrain: bocage, holder: axis}
  D8: {terrain: farmland, holder: axis, source: axis}
  D9: {terrain: farmland, holder: axis}
  E1: {terrain: farmland, holder: axis}
  E2: {terrain: farmland, holder: axis}
  E3: {terrain: flooded, holder: axis}
  E4: {terrain: farmland, holder: axis}
  E5: {terrain: farmland, holder: axis}
  E6: {terrain: farmland, holder: axis}
  E7: {terrain: farmland, holder: axis}
  E8: {terrain: farmland, holder: axis}
  E9: {terrain: farmland, holder: axis, source: axis}

# Each border once. The rules read this list, never the shapes.
borders:
  - [Utah, A6]
  - [Utah, A9]
  - [Utah, Ste-Mere-Eglise]
  - [Omaha, B2]
  - [Omaha, C1]
  - [Omaha, C2]
  - [Omaha, D1]
  - [Gold, Bayeux]
  - [Gold, D1]
  - [Gold, D2]
  - [Gold, Juno]
  - [Juno, D2]
  - [Juno, E1]
  - [Juno, Sword]
  - [Sword, E1]
  - [Sword, E2]
  - [Cherbourg, A1]
  - [Cherbourg, A2]
  - [Cherbourg, A4]
  - [Cherbourg, A5]
  - [Ste-Mere-Eglise, A6]
  - [Ste-Mere-Eglise, A8]
  - [Ste-Mere-Eglise, A9]
  - [Ste-Mere-Eglise, B1]
  - [Carentan, A9]
  - [Carentan, B1]
  - [Carentan, B2]
  - [Carentan, B4]
  - [Carentan, C1]
  - [Carentan, C3]
  - [Bayeux, C2]
  - [Bayeux, D1]
  - [Bayeux, D2]
  - [Bayeux, D3]
  - [Caen, D5]
  - [Caen, E1]
  - [Caen, E2]
  - [Caen, E3]
  - [Caen, E4]
  - [Caen, E6]
  - [Saint-Lo, C1]
  - [Saint-Lo, C3]
  - [Saint-Lo, C4]
  - [Saint-Lo, C5]
  - [Saint-Lo, C6]
  - [Coutances, B5]
  - [Coutances, B6]
  - [Coutances, B7]
  - [Coutances, B8]
  - [Coutances, B9]
  - [Coutances, C7]
  - [A1, A3]
  - [A1, A4]
  - [A2, A5]
  - [A2, A6]
  - [A3, A4]
  - [A3, A7]
  - [A4, A5]
  - [A4, A7]
  - [A4, A8]
  - [A5, A6]
  - [A5, A8]
  - [A6, A8]
  - [A7, A8]
  - [A7, B1]
  - [A7, B3]
  - [A8, B1]
  - [A9, B1]
  - [A9, B2]
  - [B1, B3]
  - [B1, B4]
  - [B2, C1]
  - [B3, B4]
  - [B3, B5]
  - [B3, B6]
  - [B4, B6]
  - [B4, C3]
  - [B5, B6]
  - [B5, B7]
  - [B6, B8]
  - [B6, C3]
  - [B7, B9]
  - [B8, C3]
  - [B8, C5]
  - [B8, C7]
  - [B9, C7]
  - [C1, C2]
  - [C1, C3]
  - [C1, C4]
  - [C2, C4]
  - [C2, D1]
  - [C2, D3]
  - [C3, C5]
  - [C4, C6]
  - [C4, D3]
  - [C4, D4]
  - [C4, D6]
  - [C5, C6]
  - [C5, C7]
  - [C5, C8]
  - [C6, C8]
  - [C6, C9]
  - [C6, D6]
  - [C6, D8]
  - [C7, C8]
  - [C8, D8]
  - [C9, D6]
  - [C9, D8]
  - [C9, D9]
  - [D2, D3]
  - [D2, D5]
  - [D2, E1]
  - [D3, D4]
  - [D3, D5]
  - [D4, D5]
  - [D4, D6]
  - [D4, D7]
  - [D5, D7]
  - [D5, E1]
  - [D5, E6]
  - [D6, D7]
  - [D6, D9]
  - [D7, D9]
  - [D7, E6]
  - [D7, E7]
  - [D8, D9]
  - [D9, E7]
  - [D9, E9]
  - [E1, E2]
  - [E2, E3]
  - [E3, E4]
  - [E3, E5]
  - [E4, E5]
  - [E4, E6]
  - [E4, E8]
  - [E5, E8]
  - [E6, E7]
  - [E6, E8]
  - [E6, E9]
  - [E7, E9]
  - [E8, E9]
